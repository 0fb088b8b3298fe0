import { pluralize } from '@/lib/engine/format';
import type { Found, Puzzler, SolutionMove } from '@/lib/engine/puzzler';
import type { Kind } from '../tetrominoes';
import { landed, type PieceMark } from '../well';
import { assess } from './assess';
import { columnsOf, type Placement } from './columns';
import { draft, hollowOf } from './draft';
import { isTSpin } from './placements';
import { routeTo } from './route';
import { type PuzzleAction, type PuzzleState, tetroPuzzles } from './rules';
import { afterMove, countsSpins, movesFrom, openingsOf, searchAll, termsOf } from './search';
import type { TetroPuzzle } from './text';

const MOST_POSITIONS = 500_000;

const played = (state: PuzzleState, actions: readonly PuzzleAction[]): PuzzleState =>
  actions.reduce((now, action) => tetroPuzzles.step(now, action)!, state);

const KEY_WORDS: Partial<Record<PuzzleAction, string>> = {
  left: 'tap left',
  right: 'tap right',
  leftWall: 'hold left to the wall',
  rightWall: 'hold right to the wall',
  turn: 'turn clockwise',
  turnBack: 'turn anticlockwise',
};

function howToPlace({ keys }: PuzzleState, kind: Kind, actions: readonly PuzzleAction[]): string {
  if (keys) {
    const presses = actions.filter((_, place) => !actions[place + 1]?.endsWith('Wall'));
    return [...presses.flatMap((action) => KEY_WORDS[action] ?? []), 'drop'].join(', ');
  }
  const last = actions.at(-2);
  const isLowered = actions.includes('floor') || actions.includes('down');
  const how = !isLowered
    ? `drop the ${kind} as marked`
    : last === 'turn' || last === 'turnBack'
      ? `lower the ${kind} and ${KEY_WORDS[last]} into the mark`
      : `lower the ${kind} and slide it into the mark`;
  return actions[0] === 'hold' ? `hold, then ${how}` : how;
}

function whyToPlace(before: PuzzleState, after: PuzzleState, next?: Kind): string {
  const rows = after.rows - before.rows;
  const deed =
    before.goal.kind === 'flat' ? 'covers no cell' : rows > 0 && `clears ${pluralize(rows, 'row')}`;
  if (!next) return before.goal.kind === 'clear' ? 'That empties the board' : `That ${deed}`;
  return `That ${deed ? `${deed} and ` : ''}leaves a place for the ${next}`;
}

function explained(
  start: PuzzleState,
  placements: readonly Placement[],
): SolutionMove<PuzzleAction, PieceMark>[] {
  let state = start;
  return placements.map((placement, index) => {
    const before = state;
    const mustSpin = countsSpins(start.goal) && isTSpin(columnsOf(before.well), placement);
    const actions = routeTo(before, placement, mustSpin);
    const aimed = played(before, actions.slice(0, -1));
    state = played(aimed, ['drop']);
    const how = howToPlace(before, placement.shape.kind, actions);
    const reason = `${how[0].toUpperCase()}${how.slice(1)}. ${whyToPlace(before, state, placements[index + 1]?.shape.kind)}.`;
    return { actions, reason, mark: { better: landed(aimed.well, aimed.piece!) } };
  });
}

/** A puzzle that counts key presses has one piece, so each of its places is simply tried. */
function solveInKeys(start: PuzzleState): Found<SolutionMove<PuzzleAction, PieceMark>> {
  const [opening] = openingsOf(start);
  const terms = termsOf(start);
  const ways = (opening ? movesFrom(opening, terms) : [])
    .filter((move) => afterMove(opening, move, terms).left === 0)
    .map((move) => explained(start, [move]));
  return ways.find(([{ actions }]) => played(start, actions).left === 0) ?? 'impossible';
}

export const puzzler: Puzzler<TetroPuzzle, PuzzleState, PuzzleAction, PieceMark> = {
  rules: tetroPuzzles,
  draft,
  assess,
  subjectOf: ({ board, pieces }) => `${hollowOf(board)} ${pieces}`,

  solve(start) {
    if (start.keys) return solveInKeys(start);
    const found = searchAll(openingsOf(start), termsOf(start), { positions: MOST_POSITIONS });
    return Array.isArray(found) ? explained(start, found) : found;
  },
};
