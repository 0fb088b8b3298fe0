import type { Measure } from './manifest';
import { type Round, scoreOf, stateOf, statusOf } from './round';

/** How a level's rounds are set against each other while they last. */
export interface Course<State = unknown> {
  /** From 0 to 1 at the goal. A level with no goal gives its score. */
  progress(state: State): number;
  /** How many moves have been made. Without it, rounds go by the clock. */
  moves?(state: State): number;
}

/** How far a round had got after each step, and when: in moves, or in milliseconds. */
export type Pace = readonly { at: number; progress: number }[];

export function paceOf<State>(round: Round<State>, { progress, moves }: Course<State>): Pace {
  let time = 0;
  return [{ state: round.start, gap: 0 }, ...round.steps].map(({ state, gap }) => ({
    at: moves?.(state) ?? (time += gap),
    progress: progress(state),
  }));
}

/** How many steps had been made by then. */
export function stepsBy(pace: Pace, at: number): number {
  return Math.max(
    0,
    pace.findLastIndex((step) => step.at <= at),
  );
}

/** Above 0 if the first of two ended rounds is the better, and 0 for a draw. */
export function compareRounds<State>(
  rounds: readonly [Round<State>, Round<State>],
  measure: Measure,
  { progress }: Course<State>,
): number {
  const [mine, theirs] = rounds.map((round) => {
    const isDone = statusOf(round) === 'won' || Boolean(round.game.endless);
    // A link keeps a time to the hundredth.
    const score = measure === 'time' ? Math.floor(scoreOf(round) / 10) : scoreOf(round);
    const merit = measure === 'points' ? score : -score;
    return { isDone, merit: isDone ? merit : progress(stateOf(round)) };
  });
  return Number(mine.isDone) - Number(theirs.isDone) || mine.merit - theirs.merit;
}
