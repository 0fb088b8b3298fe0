// A solve has a part for each row, and one for the last two rows.
import { type Direction, range, sizeOf } from '@/lib/engine/grid';
import { followMethod } from '../method/method';
import { type SlidoPuzzle, stepsFromGoal, tilesOfRows } from '../puzzle/rules';
import { shortest } from '../puzzle/search';
import type { Tiles } from '../tiles';

export const LARGEST_PROVEN = 4;

export interface Part {
  /** Such as `top row`. */
  name: string;
  /** Where it began among the round's positions, and how many moves went into it. */
  from: number;
  taken: number;
  isFinished: boolean;
  puzzle: SlidoPuzzle;
  /** The fewest moves that would have done it, or the method's on a larger board. */
  way: readonly Direction[];
}

export function methodFor(puzzle: SlidoPuzzle): Direction[] {
  const isDone = (tiles: Tiles): boolean => stepsFromGoal({ ...puzzle, tiles }) === 0;
  return followMethod(puzzle.tiles, isDone).map(({ step }) => step.moves[0]);
}

/**
 * The parts that were begun. Each ends when its rows, and those above them, are first in place.
 * @param wholeWays Up to 4×4, a shortest solution of each position.
 * @param isStep Whether a position was on the board, and not only passed through in a longer slide.
 */
export function partsOf(
  positions: readonly Tiles[],
  wholeWays: readonly (readonly Direction[])[],
  isStep: (stop: number) => boolean,
): Part[] {
  const size = sizeOf(positions[0]);
  const parts: Part[] = [];
  let from = 0;
  for (const row of range(size - 1)) {
    const isLast = row === size - 2;
    const puzzle = { tiles: positions[from], targets: tilesOfRows(size, isLast ? size : row + 1) };
    const isDone = (tiles: Tiles): boolean => stepsFromGoal({ ...puzzle, tiles }) === 0;
    const end = positions.findIndex((tiles, stop) => stop >= from && isStep(stop) && isDone(tiles));
    const taken = (end < 0 ? positions.length - 1 : end) - from;
    if (taken > 0) {
      const way =
        size > LARGEST_PROVEN
          ? methodFor(puzzle)
          : isLast
            ? wholeWays[from]
            : (shortest(puzzle, Infinity, { positions: Infinity }) as Direction[]);
      const name = isLast
        ? 'last two rows'
        : row === 0
          ? 'top row'
          : `${['second', 'third', 'fourth', 'fifth', 'sixth'][row - 1]} row`;
      parts.push({ name, from, taken, isFinished: end >= 0, puzzle, way });
    }
    if (end < 0) break;
    from = end;
  }
  return parts;
}
