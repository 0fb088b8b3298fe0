import { sizeOf } from '@/lib/engine/grid';
import type { Allowance, Found } from '@/lib/engine/puzzler';
import {
  afterSwap,
  cellsInLines,
  type Colour,
  COLOURS,
  fallsAfter,
  type Heap,
  type Swap,
  validSwaps,
} from '../board';
import { afterFalls } from './heap';

/** A swap, played until the board is at rest. */
export interface Outcome {
  swap: Swap;
  board: Heap;
  /** The candies of each crush, in order. */
  crushes: Colour[][];
}

export function outcomeOf(from: Heap, swap: Swap): Outcome {
  let board: Heap = afterSwap(from, swap)!;
  const crushes: Colour[][] = [];
  for (let cells = cellsInLines(board); cells.length > 0; cells = cellsInLines(board)) {
    crushes.push(cells.map((cell) => board[cell]!));
    board = afterFalls(board, fallsAfter(cells, sizeOf(board)));
  }
  return { swap, board, crushes };
}

export const outcomesOf = (board: Heap): Outcome[] =>
  validSwaps(board).map((swap) => outcomeOf(board, swap));

/** A colour that has too few candies left to make a line. */
export function strandedIn(board: Heap): Colour | undefined {
  const counts = COLOURS.map(() => 0);
  for (const candy of board) if (candy) counts[COLOURS.indexOf(candy)]++;
  return COLOURS.find((_, place) => counts[place] === 1 || counts[place] === 2);
}

/** Gives a search for a way to empty a board in at most some swaps. Its searches share what they learn. */
export function createSearch(allowance: Allowance): (board: Heap, swaps: number) => Found<Outcome> {
  /** For each board that has been tried, the most swaps that were not enough. */
  const failures = new Map<string, number>();

  function search(board: Heap, swaps: number): Outcome[] | undefined {
    if (!board.some(Boolean)) return [];
    if (swaps === 0 || strandedIn(board)) return;
    const key = board.map((candy) => candy?.[0] ?? ' ').join('');
    if ((failures.get(key) ?? 0) >= swaps || allowance.positions-- <= 0) return;
    for (const outcome of outcomesOf(board)) {
      const rest = search(outcome.board, swaps - 1);
      if (rest) return [outcome, ...rest];
    }
    failures.set(key, swaps);
  }
  return (board, swaps) =>
    search(board, swaps) ?? (allowance.positions < 0 ? 'unproven' : 'impossible');
}
