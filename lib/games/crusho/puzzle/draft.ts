// Drafts a puzzle backwards from an empty board: lines are pushed in, and a swap breaks the last of them.
import { DIRECTIONS, neighbour, range, swapped } from '@/lib/engine/grid';
import type { Wanted } from '@/lib/engine/puzzler';
import type { Random } from '@/lib/engine/random';
import { afterSwap, cellsInLines, type Colour, COLOURS, hasLine, type Heap } from '../board';
import { EMPTY, type HeapPuzzle } from './heap';
import { outcomeOf } from './search';

const TRIES_FOR_A_SWAP = 60;

/** The board with one more line, which lifts the candies above it. Undefined if it has no room or nothing to lie on. */
function withLine(board: Heap, size: number, colour: Colour, random: Random): Heap | undefined {
  const length = random.below(8) === 0 ? 4 : 3;
  const [width, height] = random.below(5) < 3 ? [length, 1] : [1, length];
  const columns = range(size).map((x) =>
    range(size).flatMap((up) => board[(size - 1 - up) * size + x] ?? []),
  );
  const first = random.below(size - width + 1);
  const lifted = columns.slice(first, first + width);
  const up = random.below(1 + Math.min(...lifted.map((column) => column.length)));
  for (const column of lifted) column.splice(up, 0, ...range(height).map(() => colour));
  if (lifted.some((column) => column.length > size)) return;
  return board.map((_, cell) => columns[cell % size][size - 1 - Math.floor(cell / size)] ?? null);
}

/** A board from which one swap leads to this one. */
function oneSwapBefore(
  after: Heap,
  size: number,
  colours: readonly Colour[],
  random: Random,
): Heap | undefined {
  for (let tries = 0; tries < TRIES_FOR_A_SWAP; tries++) {
    let ready: Heap | undefined = after;
    // The last swap needs two colours, as there is nothing else to swap with.
    const lines = random.oneOf(after.some(Boolean) ? [1, 1, 1, 2, 2, 3] : [2, 2, 3]);
    for (let line = 0; line < lines; line++)
      ready &&= withLine(ready, size, random.oneOf(colours), random);
    if (!ready) continue;
    for (const cell of random.shuffled(cellsInLines(ready))) {
      const swap = { cell, direction: random.oneOf(DIRECTIONS) };
      const before = swapped(ready, cell, neighbour(cell, swap.direction, size) ?? cell);
      if (
        afterSwap(before, swap) &&
        !hasLine(before) &&
        String(outcomeOf(before, swap).board) === String(after)
      )
        return before;
    }
  }
}

export function draft(random: Random, { rating }: Wanted): HeapPuzzle | undefined {
  const swaps = Math.min(6, Math.max(1, Math.floor((rating + random.below(500)) / 480)));
  const size = swaps < 3 ? 5 : swaps < 5 ? 6 : 7;
  // With few colours, more swaps make a line and more of those are wrong.
  const colours = random.shuffled(COLOURS).slice(0, (swaps < 4 ? 2 : 3) + random.below(2));
  let board: Heap | undefined = range(size * size).map(() => null);
  for (let swap = 0; swap < swaps; swap++) board &&= oneSwapBefore(board, size, colours, random);
  if (!board) return;

  const marks = board.map((candy) => candy?.[0] ?? EMPTY).join('');
  const rows = range(size).map((row) => marks.slice(row * size, (row + 1) * size));
  const isOneHeap = /^_*[a-z]{3,}_*$/.test(rows[size - 1]);
  return isOneHeap ? { rows, swaps } : undefined;
}
