import { columnOf, rowOf, sizeOf } from '@/lib/engine/grid';
import { BLANK, type Tiles } from './tiles';

/** How many cells all the tiles are from their homes. No solution is shorter. */
export function distanceFromHome(tiles: Tiles): number {
  const size = sizeOf(tiles);
  return tiles.reduce((sum, tile, cell) => {
    const apart = (place: typeof rowOf): number =>
      Math.abs(place(cell, size) - place(tile - 1, size));
    return tile === BLANK ? sum : sum + apart(rowOf) + apart(columnOf);
  }, 0);
}

/** The share of its first distance that a position has made good. */
export function progressFrom(first: Tiles, tiles: Tiles): number {
  return Math.max(0, 1 - distanceFromHome(tiles) / distanceFromHome(first));
}
