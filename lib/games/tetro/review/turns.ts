import { movesAfter, type Round, statesOf } from '@/lib/engine/round';
import { isPress } from '../presses';
import { columnsOf, countCovered } from '../puzzle/columns';
import { cellsOf, fullRows, type Well, withLocked } from '../well';
import { type Lock, lockBy, type State, type TetroRules } from './reach';

/** One piece of a round, from when it could first be steered or held until one locked. */
export interface Turn extends Lock {
  /** The steps at which it began and ended, and the state at the first. */
  step: number;
  end: number;
  before: State;
  covered: number;
  /** The presses that steered it. There is no count for a piece that was slid or turned under a block. */
  presses?: number;
}

export function coveredBy(well: Well, { piece, after }: Lock): number {
  const rowsStay = fullRows(after.well).length > 0;
  return countCovered(columnsOf(well), columnsOf(withLocked(well, piece)), !rowsStay);
}

export function turnsOf(round: Round<State>): Turn[] {
  const rules = round.rules as TetroRules;
  const states = statesOf(round);
  const turns: Turn[] = [];
  let [step, presses] = [1, 0];
  for (const [index, { action }] of movesAfter(round, 0).entries()) {
    presses = action === 'hold' ? 0 : presses + Number(isPress(action));
    const { well } = states[index];
    if (states[index + 1].well === well) continue;
    const lock = lockBy(rules, states[index], action)!;
    const isInTheOpen = cellsOf(lock.piece).every(([x, y]) =>
      well.slice(0, y).every((row) => !row[x]),
    );
    const covered = coveredBy(well, lock);
    turns.push({
      ...lock,
      step,
      end: index + 1,
      before: states[step],
      covered,
      presses: isInTheOpen ? presses : undefined,
    });
    [step, presses] = [index + 1, 0];
  }
  return turns;
}
