import { type Round, scoreOf, stateOf, statusOf, stepsOf, timeOf } from './round';

/** A round's progress after each step. `at` is its count of moves, or its time in milliseconds. */
export type Pace = readonly { at: number; progress: number }[];

export function paceOf(round: Round): Pace {
  const { progress, moves } = round.rules.race;
  let time = 0;
  return [{ state: round.start, gap: 0 }, ...stepsOf(round)].map(({ state, gap }) => ({
    at: moves?.(state) ?? (time += gap),
    progress: progress(state),
  }));
}

/** How many steps the round had made at a count of moves, or at a time. */
export function stepsBy(pace: Pace, at: number): number {
  return Math.max(
    0,
    pace.findLastIndex((step) => step.at <= at),
  );
}

/** Above 0 if the first of two ended rounds is the better, and 0 for a draw. */
export function compareRounds(rounds: readonly [Round, Round]): number {
  const {
    level: { measure, endless, hasPuzzles, tiesGoByTime },
    race,
  } = rounds[0].rules;
  const [mine, theirs] = rounds.map((round) => {
    // Every puzzle is solved in the end, so there it is help that loses.
    if (hasPuzzles && round.assisted) return { isDone: false, merit: 0, time: 0 };
    const isDone = statusOf(round) === 'won' || endless;
    // Times are compared as the clock shows them, in hundredths.
    const score = measure === 'time' ? Math.floor(scoreOf(round) / 10) : scoreOf(round);
    const merit = measure === 'points' ? score : -score;
    const time = isDone && tiesGoByTime ? Math.floor(timeOf(round) / 10) : 0;
    return { isDone, time, merit: isDone ? merit : race.progress(stateOf(round)) };
  });
  return (
    Number(mine.isDone) - Number(theirs.isDone) ||
    mine.merit - theirs.merit ||
    theirs.time - mine.time
  );
}
