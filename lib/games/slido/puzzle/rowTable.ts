import { range } from '@/lib/engine/grid';
import { neighbourTable } from '../solver/geometry';

/** The fewest moves that take a few tiles home, from any cells and with the gap anywhere. */
export interface RowTable {
  tiles: readonly number[];
  /** Its index has a digit for the gap's cell and then one for each tile's, in a base of the number of cells. */
  moves: Int8Array;
}

const tables = new Map<string, RowTable>();

/** Searches breadth first, from all the positions in which the tiles are home. */
function build(size: number, tiles: readonly number[]): Int8Array {
  const cells = size * size;
  const neighbours = neighbourTable(size);
  const gapWeight = cells ** tiles.length;
  const moves = new Int8Array(gapWeight * cells).fill(-1);
  const queue = new Int32Array(moves.length);
  let length = 0;
  const home = tiles.reduce((index, tile) => index * cells + tile - 1, 0);
  for (const gap of range(cells).filter((cell) => !tiles.includes(cell + 1)))
    moves[(queue[length++] = gap * gapWeight + home)] = 0;

  /** For each cell, the weight of the digit of the tile that is in it. */
  const weights = new Int32Array(cells);
  for (let place = 0; place < length; place++) {
    const index = queue[place];
    weights.fill(0);
    let gap = index;
    for (let weight = 1; weight < gapWeight; weight *= cells, gap = (gap / cells) | 0)
      weights[gap % cells] = weight;
    for (let way = 0; way < 4; way++) {
      const cell = neighbours[gap * 4 + way];
      if (cell < 0) continue;
      const next = index + (cell - gap) * (gapWeight - weights[cell]);
      if (moves[next] < 0) moves[(queue[length++] = next)] = moves[index] + 1;
    }
  }
  return moves;
}

/** The tiles of a row, counted from 0. At 5×5 they are only the last three, as more would take too long. */
export function tilesOfTable(size: number, row: number): number[] {
  const tiles = range(size).map((column) => row * size + column + 1);
  return tiles.slice(size === 5 ? 2 : 0).filter((tile) => tile < size * size);
}

export function rowTable(size: number, row: number): RowTable {
  const [key, tiles] = [`${size} ${row}`, tilesOfTable(size, row)];
  if (!tables.has(key)) tables.set(key, { tiles, moves: build(size, tiles) });
  return tables.get(key)!;
}
