import type { PuzzleRules } from './puzzle';
import { type Round, stateOf, statesOf } from './round';

/** How many actions a round had when its last move was still to be begun. It must have a move. */
export function lengthBeforeLastMove({ movesMade, due }: PuzzleRules, round: Round): number {
  const moves = movesMade(stateOf(round)) - 1;
  return statesOf(round).findIndex((state) => movesMade(state) === moves && !due(state));
}
