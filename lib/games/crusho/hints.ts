import { neighbour, OPPOSITE, sizeOf } from '@/lib/engine/grid';
import { afterSwap, cellsInLines, type Heap, type Swap, validSwaps } from './board';

/** A valid swap, named from a candy that it puts in a line, and the candies of that line. */
export interface Hint extends Swap {
  cells: readonly number[];
}

export function hintsFor(board: Heap): Hint[] {
  return validSwaps(board).map((swap) => {
    const other = neighbour(swap.cell, swap.direction, sizeOf(board))!;
    const after = afterSwap(board, swap)!;
    const lines = cellsInLines(after);
    const forward = lines.includes(other);
    const [cell, target] = forward ? [swap.cell, other] : [other, swap.cell];
    const mates = lines.filter((mate) => mate !== target && after[mate] === board[cell]);
    return {
      cell,
      direction: forward ? swap.direction : OPPOSITE[swap.direction],
      cells: [cell, ...mates],
    };
  });
}
