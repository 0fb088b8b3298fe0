import { columnOf, rowOf, sizeOf } from '@/lib/engine/grid';
import { BLANK, type Tiles } from './tiles';

/** How many cells the tiles are from their homes, in all, or only `some` of them. No solution is shorter. */
export function distanceFromHome(tiles: Tiles, some?: readonly number[]): number {
  const size = sizeOf(tiles);
  return tiles.reduce((sum, tile, cell) => {
    const apart = (place: typeof rowOf): number =>
      Math.abs(place(cell, size) - place(tile - 1, size));
    return tile === BLANK || some?.includes(tile) === false
      ? sum
      : sum + apart(rowOf) + apart(columnOf);
  }, 0);
}

/** From 0 to 1: how much nearer to the goal the tiles are than they were at first. */
export function progressFrom(first: Tiles, tiles: Tiles): number {
  return Math.max(0, 1 - distanceFromHome(tiles) / distanceFromHome(first));
}
