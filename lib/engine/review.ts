import type { Game } from './game';
import type { Round } from './round';

const MOST_MOMENTS = 3;

/** One figure of a round, after some of its steps. */
export interface Line {
  name: string;
  points: (readonly [step: number, value: number])[];
}

/** A place where the player could have done better. */
export interface Moment<Action = unknown, Mark = unknown> {
  /** How many steps came before it. */
  step: number;
  /** Such as `Move 12`. */
  name: string;
  words: string;
  /** What to do there instead, and the same as the level's board draws it. */
  better: readonly Action[];
  mark: Mark;
}

export interface Review<Action = unknown, Mark = unknown> {
  lines: Line[];
  /** These two come last, when all of the round has been looked at. */
  moments?: Moment<Action, Mark>[];
  verdict?: string;
}

/** A level's analysis. */
export interface Reviewer<State = unknown, Action = unknown, Mark = unknown> {
  game: Game<State, Action>;
  /** Gives the review as it grows. */
  review(round: Round<State, Action>): Iterable<Review<Action, Mark>>;
}

/** The state after each number of steps, from none. */
export function statesOf<State>(round: Round<State>): State[] {
  return [round.start, ...round.steps.map(({ state }) => state)];
}

/** The costliest few slips that can be shown to be slips, in the order of play. */
export function worstMoments<Slip extends { cost: number }, Action, Mark>(
  slips: readonly Slip[],
  momentOf: (slip: Slip) => Moment<Action, Mark> | undefined,
): Moment<Action, Mark>[] {
  const moments: Moment<Action, Mark>[] = [];
  for (const slip of slips.toSorted((a, b) => b.cost - a.cost)) {
    const moment = momentOf(slip);
    if (moment && moments.push(moment) === MOST_MOMENTS) break;
  }
  return moments.sort((a, b) => a.step - b.step);
}
