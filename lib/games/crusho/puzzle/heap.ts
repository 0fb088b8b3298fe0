// A heap of candies, with no new ones to come, that is to be emptied in a few swaps.
import { range, sizeOf } from '@/lib/engine/grid';
import type { Parsed } from '@/lib/engine/parsed';
import { numberIn, rowsIn } from '@/lib/engine/puzzle';
import type { Emit } from '@/lib/engine/rules';
import { afterSwap, cellsInLines, COLOURS, fallsAfter, hasLine, type Heap } from '../board';
import { SIZES } from '../manifest';
import type { CrushoAction, CrushoEvent } from '../rules';

export const EMPTY = '_';
const MOST_SWAPS = 6;

export interface HeapPuzzle {
  /** Rows from the top, with a colour's initial for each candy. */
  rows: readonly string[];
  swaps: number;
}

export interface HeapState {
  /** It is square. A puzzle that is not lies in its top left corner. */
  board: Heap;
  puzzle: HeapPuzzle;
  moves: number;
}

export function heapOf(rows: readonly string[]): Heap {
  const size = Math.max(rows.length, rows[0].length);
  return range(size * size).map((cell) => {
    const mark = rows[Math.floor(cell / size)]?.[cell % size];
    return COLOURS.find((colour) => colour[0] === mark) ?? null;
  });
}

export const countCandies = (board: Heap): number => board.filter(Boolean).length;

export function afterFalls(board: Heap, falls: readonly number[]): Heap {
  const size = sizeOf(board);
  return falls.map((fall, cell) => board[cell - fall * size] ?? null);
}

function problemWith(rows: readonly string[]): string | undefined {
  const width = rows[0]?.length ?? 0;
  if (width === 0 || Math.max(width, rows.length) > SIZES.max)
    return `Its board must have from 1 to ${SIZES.max} rows and columns.`;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0)
    return `Row ${uneven + 1} of its board must have ${width} cells, as the first has.`;
  if (/[^rygobp_]/.test(rows.join('')))
    return 'Its board must have r, y, g, o, b or p for a candy, and _ for an empty cell.';
  if (
    rows.some((row, y) => [...row].some((mark, x) => mark !== EMPTY && rows[y + 1]?.[x] === EMPTY))
  )
    return 'Its board has a candy over an empty cell.';
  if (hasLine(heapOf(rows))) return 'Its board already has a line of three.';
}

export function readHeapPuzzle(params: URLSearchParams): Parsed<HeapPuzzle> {
  const rows = rowsIn(params.get('board')!.toLowerCase());
  const problem = problemWith(rows);
  if (problem) return { problem };
  const swaps = numberIn(params.get('moves'), 1, MOST_SWAPS);
  return swaps
    ? { value: { rows, swaps } }
    : { problem: `Its moves must be from 1 to ${MOST_SWAPS} swaps.` };
}

export const writeHeapPuzzle = ({ rows, swaps }: HeapPuzzle): string =>
  `board=${rows.join('/')}&moves=${swaps}`;

function crush(state: HeapState, emit: Emit<CrushoEvent>): HeapState | null {
  const cells = cellsInLines(state.board);
  if (cells.length === 0) return null;
  const falls = fallsAfter(cells, sizeOf(state.board));
  const board = afterFalls(state.board, falls);
  const colours = cells.map((cell) => state.board[cell]!);
  emit?.({ kind: 'crushed', cells, colours, falls, more: hasLine(board) });
  return { ...state, board };
}

export function stepHeap(
  state: HeapState,
  action: CrushoAction,
  emit: Emit<CrushoEvent>,
): HeapState | null {
  if (typeof action === 'string') return action === 'crush' ? crush(state, emit) : null;
  const board =
    state.moves < state.puzzle.swaps && !hasLine(state.board) && afterSwap(state.board, action);
  if (!board) return null;
  emit?.({ kind: 'swapped', ...action, ready: cellsInLines(board).length });
  return { ...state, board, moves: state.moves + 1 };
}
