import {
  type Direction,
  neighbour,
  OPPOSITE,
  range,
  rowOf,
  sizeOf,
  swapped,
} from '@/lib/engine/grid';
import type { Random } from '@/lib/engine/random';

/** A position: the tile in each cell, in reading order. */
export type Tiles = readonly number[];

export const BLANK = 0;

/** Where the gap is to end. Unless a typed position says otherwise, it is last. */
export type Goal = 'last' | 'first';

export function homeOf(tile: number, goal?: Goal): number {
  return goal === 'first' ? tile : tile - 1;
}

/**
 * The same puzzle with the gap last in its goal, as everything else here expects. One with the gap
 * first is turned half round and numbered backwards, so each of its moves goes the opposite way.
 */
export function towardLast(tiles: Tiles, goal?: Goal): Tiles {
  return goal === 'first' ? tiles.toReversed().map((tile) => tile && tiles.length - tile) : tiles;
}

export function solvedTiles(size: number): Tiles {
  return range(size * size).map((cell) => (cell + 1) % (size * size));
}

export function countInPlace(tiles: Tiles): number {
  return tiles.filter((tile, cell) => tile === cell + 1).length;
}

export function isSolved(tiles: Tiles): boolean {
  return countInPlace(tiles) === tiles.length - 1;
}

/**
 * A sideways move changes no order. An upright one carries a tile past `size - 1` others and the
 * blank to another row. So the parity of the sum below never changes, and it is even at the goal.
 */
export function isSolvable(tiles: Tiles): boolean {
  const size = sizeOf(tiles);
  const order = tiles.filter((tile) => tile !== BLANK);
  const inversions = order.reduce(
    (sum, tile, index) => sum + order.slice(index).filter((later) => later < tile).length,
    0,
  );
  const rowsFromHome = size - 1 - rowOf(tiles.indexOf(BLANK), size);
  return (inversions + rowsFromHome * (size - 1)) % 2 === 0;
}

/** Shuffling until the result will do keeps all solvable deals equally likely. */
export function scrambledTiles(size: number, random: Random): Tiles {
  for (;;) {
    const tiles = random.shuffled(solvedTiles(size));
    if (isSolvable(tiles) && !isSolved(tiles)) return tiles;
  }
}

/** The cell whose tile would travel in this direction, into the blank. */
export function cellToSlide(tiles: Tiles, direction: Direction): number | null {
  return neighbour(tiles.indexOf(BLANK), OPPOSITE[direction], sizeOf(tiles));
}

export function slide(tiles: Tiles, direction: Direction): Tiles | null {
  const cell = cellToSlide(tiles, direction);
  return cell === null ? null : swapped(tiles, cell, tiles.indexOf(BLANK));
}

/** The position before each of these moves, and after the last. They must all be possible. */
export function positionsAlong(tiles: Tiles, moves: readonly Direction[]): Tiles[] {
  const positions = [tiles];
  for (const move of moves) positions.push(slide(positions[positions.length - 1], move)!);
  return positions;
}
