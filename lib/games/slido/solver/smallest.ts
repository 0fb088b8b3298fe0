import { columnOf, type Direction, DIRECTIONS, OPPOSITE, rowOf } from '@/lib/engine/grid';
import { BLANK, homeOf, slide, type Tiles } from '../tiles';

const stepsHome = (tile: number, cell: number): number =>
  Math.abs(rowOf(cell, 3) - rowOf(homeOf(tile), 3)) +
  Math.abs(columnOf(cell, 3) - columnOf(homeOf(tile), 3));

/** The moves that solve a position whose tiles are this many steps from home, with at most `detours` that lead away. */
function search(
  tiles: Tiles,
  steps: number,
  detours: number,
  back?: Direction,
): Direction[] | undefined {
  if (steps === 0) return [];
  const gap = tiles.indexOf(BLANK);
  for (const move of DIRECTIONS) {
    const next = move !== back && slide(tiles, move);
    if (!next) continue;
    const change = stepsHome(next[gap], gap) - stepsHome(next[gap], next.indexOf(BLANK));
    const left = detours - Math.max(0, change);
    const rest = left >= 0 && search(next, steps + change, left, OPPOSITE[move]);
    if (rest) return [move, ...rest];
  }
}

/** A shortest solution of a solvable 3×3. That takes so short a search that it needs no tables or worker. */
export function solveSmallest(tiles: Tiles): Direction[] {
  const steps = tiles.reduce(
    (sum, tile, cell) => sum + (tile === BLANK ? 0 : stepsHome(tile, cell)),
    0,
  );
  for (let detours = 0; ; detours++) {
    const moves = search(tiles, steps, detours);
    if (moves) return moves;
  }
}
