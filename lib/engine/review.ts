import type { Lookup } from './lookup';
import type { Rules } from './rules';
import { type Round } from './round';

const MOST_MOMENTS = 3;

/** One line of a review's graph, such as the height of the stack after each step. */
export interface GraphLine {
  name: string;
  points: (readonly [step: number, value: number])[];
}

/** A place where the player could have done better. */
export interface Moment<Mark = unknown> {
  /** How many steps came before it. */
  step: number;
  /** Such as `Move 12`. */
  name: string;
  /** What was played there, in words and for the board to draw. Neither gives the better move away. */
  words: string;
  played: Mark;
  /** Our better move, in the same two forms. */
  advice: string;
  mark: Mark;
  /** The query of a puzzle that asks for a better move from there, and the line beside it. */
  puzzle: string;
  question: string;
}

export interface Review<Mark = unknown> {
  lines: GraphLine[];
  /** The moments and the verdict are absent until the whole round has been analysed. */
  moments?: Moment<Mark>[];
  verdict?: string;
}

/** A level's analysis. */
export interface Reviewer<State = unknown, Action = unknown, Mark = unknown> {
  rules: Rules<State, Action>;
  /** The table that reviewing a round would have to build, if any. */
  lookupFor?(round: Round<State, Action>): Lookup | undefined;
  /** Gives the review as it grows. */
  review(round: Round<State, Action>): Iterable<Review<Mark>>;
}

/** The costliest few slips for which `momentOf` finds a better move, in the order of play. */
export function worstMoments<Slip extends { cost: number }, Mark>(
  slips: readonly Slip[],
  momentOf: (slip: Slip) => Moment<Mark> | undefined,
): Moment<Mark>[] {
  const moments: Moment<Mark>[] = [];
  for (const slip of slips.toSorted((a, b) => b.cost - a.cost)) {
    const moment = momentOf(slip);
    if (moment && moments.push(moment) === MOST_MOMENTS) break;
  }
  return moments.sort((a, b) => a.step - b.step);
}
