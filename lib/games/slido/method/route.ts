import { type Direction, sizeOf } from '@/lib/engine/grid';
import { neighbourTable, tileMoves } from '../solver/geometry';
import { BLANK, type Tiles } from '../tiles';

const neighbourTables: Record<number, Int8Array> = {};

/**
 * The fewest moves that bring one or two tiles and the gap to where they are wanted, by a breadth-first
 * search. No tile in a locked cell moves, and all the others may end anywhere.
 */
export function routeOf(
  tiles: Tiles,
  [first, second]: readonly number[],
  locked: readonly number[],
  isWanted: (first: number, second: number, gap: number) => boolean,
): Direction[] {
  const cells = tiles.length;
  const neighbours = (neighbourTables[cells] ??= neighbourTable(sizeOf(tiles)));
  const isLocked = tiles.map((_, cell) => locked.includes(cell));
  // A state is three cells as the digits of one number. A second tile that is not given is kept off the board.
  const base = cells + 1;
  const start =
    (tiles.indexOf(second) + 1) * base * base + tiles.indexOf(first) * base + tiles.indexOf(BLANK);
  /** For each state that has been reached, four times the state before it plus the way that the gap went. */
  const cameFrom = new Int32Array(base ** (second ? 3 : 2));
  cameFrom[start] = -1;
  const queue = [start];

  for (const state of queue) {
    const gap = state % base;
    const one = Math.floor(state / base) % base;
    const other = Math.floor(state / (base * base)) - 1;
    if (isWanted(one, other, gap)) {
      const ways: number[] = [];
      for (let link = cameFrom[state]; link >= 0; link = cameFrom[link >> 2])
        ways.unshift(link & 3);
      return tileMoves(ways);
    }
    for (let way = 0; way < 4; way++) {
      const cell = neighbours[gap * 4 + way];
      if (cell < 0 || isLocked[cell]) continue;
      const next =
        ((other === cell ? gap : other) + 1) * base * base +
        (one === cell ? gap : one) * base +
        cell;
      if (cameFrom[next] !== 0) continue;
      cameFrom[next] = state * 4 + way;
      queue.push(next);
    }
  }
  throw new Error('The method asked for a route that does not exist.');
}
