import {
  columnOf,
  type Direction,
  neighbour,
  range,
  rowOf,
  sizeOf,
  swapped,
} from '@/lib/engine/grid';
import type { Random } from '@/lib/engine/random';

export const COLOURS = ['red', 'yellow', 'green', 'orange', 'blue', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

/** The candy in each cell of a square board, in reading order. */
export type Board = readonly Colour[];

/** A board that may have empty cells, as a puzzle's has. */
export type Heap = readonly (Colour | null)[];

export interface Swap {
  cell: number;
  direction: Direction;
}

const LINE = 3;
/** Some sets of candies have no playable order, so a reshuffle does not try for ever. */
const SHUFFLE_TRIES = 200;

function isInLine(board: Heap, cell: number): boolean {
  const size = sizeOf(board);
  const colour = board[cell];
  if (colour === null) return false;
  const column = columnOf(cell, size);
  let [across, down] = [1, 1];
  for (let step = 1; step <= column && board[cell - step] === colour; step++) across++;
  for (let step = 1; step < size - column && board[cell + step] === colour; step++) across++;
  for (let at = cell - size; at >= 0 && board[at] === colour; at -= size) down++;
  for (let at = cell + size; at < board.length && board[at] === colour; at += size) down++;
  return across >= LINE || down >= LINE;
}

/** The cells of all ready lines, each once. */
export function cellsInLines(board: Heap): number[] {
  return range(board.length).filter((cell) => isInLine(board, cell));
}

export function hasLine(board: Heap): boolean {
  return board.some((_, cell) => isInLine(board, cell));
}

/** The board after a swap, or null unless the swap puts one of its two candies in a line. */
export function afterSwap<Cell extends Colour | null>(
  board: readonly Cell[],
  { cell, direction }: Swap,
): Cell[] | null {
  const other = neighbour(cell, direction, sizeOf(board));
  if (other === null || !board[cell] || !board[other] || board[cell] === board[other]) return null;
  const after = swapped(board, cell, other);
  return isInLine(after, cell) || isInLine(after, other) ? after : null;
}

/** Each valid swap once, named from its upper or left candy. */
export function validSwaps(board: Heap): Swap[] {
  const swaps: Swap[] = [];
  for (let cell = 0; cell < board.length; cell++) {
    for (const direction of ['right', 'down'] as const) {
      if (afterSwap(board, { cell, direction })) swaps.push({ cell, direction });
    }
  }
  return swaps;
}

export function hasValidSwap(board: Board): boolean {
  return board.some(
    (_, cell) =>
      afterSwap(board, { cell, direction: 'right' }) ??
      afterSwap(board, { cell, direction: 'down' }),
  );
}

/** For each cell after a crush, how many cells its candy has fallen. New ones start above the top. */
export function fallsAfter(crushed: readonly number[], size: number): number[] {
  const falls = range(size * size).fill(0);
  for (const column of range(size)) {
    let source = size - 1;
    for (let row = size - 1; row >= 0; row--, source--) {
      while (crushed.includes(source * size + column)) source--;
      falls[row * size + column] = row - source;
    }
  }
  return falls;
}

export function afterCrush(board: Board, crushed: readonly number[], random: Random): Board {
  const size = sizeOf(board);
  return fallsAfter(crushed, size).map(
    (fall, cell) => board[cell - fall * size] ?? random.oneOf(COLOURS),
  );
}

/** A board with no ready line and at least one valid swap. */
export function freshBoard(size: number, random: Random): Board {
  for (;;) {
    const board: Colour[] = [];
    for (const cell of range(size * size)) {
      const endsLine = (colour: Colour, stride: number): boolean =>
        board[cell - stride] === colour && board[cell - 2 * stride] === colour;
      const allowed = COLOURS.filter(
        (colour) =>
          !(columnOf(cell, size) >= 2 && endsLine(colour, 1)) &&
          !(rowOf(cell, size) >= 2 && endsLine(colour, size)),
      );
      board.push(random.oneOf(allowed));
    }
    if (hasValidSwap(board)) return board;
  }
}

/** The same candies in a playable order, or new candies if none turns up. */
export function reshuffled(board: Board, random: Random): Board {
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const shuffled = random.shuffled(board);
    if (!hasLine(shuffled) && hasValidSwap(shuffled)) return shuffled;
  }
  return freshBoard(sizeOf(board), random);
}
