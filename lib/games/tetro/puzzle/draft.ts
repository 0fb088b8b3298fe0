// Drafts a puzzle by building a whole stack out of pieces, and taking its last few back out.
import { range } from '@/lib/engine/grid';
import type { Wanted } from '@/lib/engine/puzzler';
import type { Random } from '@/lib/engine/random';
import { type Kind, KINDS } from '../tetrominoes';
import { WIDTH } from '../well';
import { cellsIn, type Columns, heightOf, type Placement } from './columns';
import { placementsOf } from './placements';
import { EMPTY, type TetroPuzzle } from './text';
import {
  clearPlan,
  doubleSpinPlan,
  fourRowsPlan,
  type Plan,
  rowsPlan,
  stackOf,
  tile,
  tripleSpinPlan,
} from './tiling';

const MOST_TO_PLACE = 6;
const MOST_WITH_SPARE_CELLS = 4;

function planFor(random: Random, { rating, theme }: Wanted, count: number): Plan {
  const spin = (): Plan =>
    (rating > 1300 && random.below(3) === 0 ? tripleSpinPlan : doubleSpinPlan)(random);
  if (theme === 'T-spin') return spin();
  if (theme === 'four rows') return fourRowsPlan(random);
  const choice = random.below(10);
  // With many pieces, only an empty board leaves few enough ways for a good puzzle.
  if (count > MOST_WITH_SPARE_CELLS) return clearPlan(choice < 3 ? 6 : 4);
  if (choice < 2 && rating > 800) return spin();
  if (choice < 3 && count > 1) return fourRowsPlan(random);
  if (choice < 4 && count < 4) return rowsPlan(count < 3 ? 2 : 3);
  return clearPlan(4);
}

/** Whether any cell of a piece, moved by this much, is filled in these columns. */
function touches({ shape, x, y }: Placement, columns: Columns, right: number, up: number): boolean {
  return shape.cells.some(
    (cell) => y + cell.up + up >= 0 && (columns[x + cell.right + right] >> (y + cell.up + up)) & 1,
  );
}

function allRest(pieces: readonly Placement[]): boolean {
  return pieces.every(
    (piece) =>
      piece.y === 0 || touches(piece, stackOf(pieces.filter((other) => other !== piece)), 0, -1),
  );
}

/** The pieces that could have been the last of a stack to be placed. */
function lastPlaced(
  pieces: readonly Placement[],
  taken: readonly Placement[],
  allowsTricks: boolean,
): Placement[] {
  const hollow = stackOf(taken);
  return pieces.filter((piece) => {
    const { shape, x, y } = piece;
    const isBeside =
      touches(piece, hollow, 1, 0) || touches(piece, hollow, -1, 0) || touches(piece, hollow, 0, 1);
    if (taken.length > 0 && !isBeside) return false;
    const others = pieces.filter((other) => other !== piece);
    const reachable = placementsOf(
      stackOf(others),
      shape.kind,
      8,
      allowsTricks ? 'spins' : 'drops',
      false,
    );
    return (
      reachable.some((one) => one.x === x && one.y === y && one.shape.sameAs === shape.sameAs) &&
      allRest(others)
    );
  });
}

/** The rows of a stack, without those that are full, as they would have been cleared. */
function rowsOfStack(pieces: readonly Placement[]): string[] {
  const height = heightOf(stackOf(pieces));
  const rows = range(height).map(() => range(WIDTH).map(() => EMPTY));
  for (const piece of pieces)
    for (const [x, y] of cellsIn(piece, height)) rows[y][x] = piece.shape.kind;
  return rows.map((row) => row.join('')).filter((row) => row.includes(EMPTY));
}

/** The shape of a board's empty cells, wherever they are and whatever the colours around them. */
export function hollowOf(board: readonly string[]): string[] {
  const first = Math.min(...board.map((row) => row.indexOf(EMPTY)));
  const last = Math.max(...board.map((row) => row.lastIndexOf(EMPTY)));
  return board.map((row) => row.slice(first, last + 1).replace(/[A-Z]/g, 'X'));
}

/** The pieces in another order from which the hold can bring them back, perhaps with one that is not needed. */
function mixedForHold(pieces: readonly Kind[], random: Random): Kind[] {
  const mixed = [...pieces];
  const unneeded = KINDS.filter((kind) => !pieces.includes(kind));
  if (pieces.length === 1 || random.below(2) === 0) mixed.push(random.oneOf(unneeded));
  const [late] = mixed.splice(random.below(mixed.length), 1);
  return mixed.toSpliced(random.below(mixed.length + 1), 0, late);
}

export function draft(random: Random, wanted: Wanted): TetroPuzzle | undefined {
  const { rating, theme } = wanted;
  const count = Math.min(
    MOST_TO_PLACE,
    Math.max(1, Math.floor((rating + random.below(700) - 50) / 480)),
  );
  const plan = planFor(random, wanted, count);
  const toPlace = plan.goal.kind === 'clear' ? count : Math.min(count, MOST_WITH_SPARE_CELLS);
  let pieces = tile(plan, random);
  if (!pieces) return;
  const isSolid = stackOf(pieces).every((column, x) => {
    const kept = column | (~plan.allowed[x] & ((1 << heightOf([column])) - 1));
    return (kept & (kept + 1)) === 0;
  });
  if (!isSolid) return;

  const allowsTricks = theme === 'tuck' || theme === 'spin' || random.below(4000) < rating;
  const taken = plan.finisher ? [pieces.shift()!] : [];
  while (taken.length < toPlace) {
    const choices = lastPlaced(pieces, taken, allowsTricks);
    if (choices.length === 0) return;
    // The lowest pieces are the likeliest to lie under others.
    const [one, other] = [random.oneOf(choices), random.oneOf(choices)];
    const piece = allowsTricks && other.y < one.y ? other : one;
    taken.unshift(piece);
    pieces = pieces.filter((kept) => kept !== piece);
  }

  const board = rowsOfStack(pieces);
  const isWhole = board.length === heightOf(stackOf(pieces));
  if (board.length < 2 || !allRest(pieces) || (plan.goal.kind !== 'clear' && !isWhole)) return;
  // A narrow shaft leaves nothing to choose.
  if (hollowOf(board)[0].length < 3) return;
  const kinds = taken.map(({ shape }) => shape.kind);
  const hold = theme === 'hold' || random.below(1600) < rating;
  return { board, pieces: hold ? mixedForHold(kinds, random) : kinds, goal: plan.goal, hold };
}
