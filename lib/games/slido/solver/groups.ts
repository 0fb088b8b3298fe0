import { columnOf, range, rowOf } from '@/lib/engine/grid';
import { cellsOf, type Lookup } from '@/lib/engine/lookup';
import type { Estimate } from './beam';
import { flooding, mirrored, neighbourTable } from './geometry';

const SIZE = 5;
const CELLS = SIZE * SIZE;

/** Ways to split the tiles into fours. Each is used as it is, and as its mirror image. */
// prettier-ignore
const SPLITS = [
  [[1, 2, 6, 7], [3, 4, 5, 10], [8, 9, 13, 14], [11, 12, 16, 21], [17, 18, 22, 23], [15, 19, 20, 24]],
  [[1, 2, 3, 6], [4, 5, 9, 10], [7, 8, 12, 13], [11, 16, 17, 21], [14, 15, 19, 20], [18, 22, 23, 24]],
  [[2, 3, 4, 5], [7, 8, 9, 10], [12, 13, 14, 15], [17, 18, 19, 20], [21, 22, 23, 24], [1, 6, 11, 16]],
];
const GROUPS = SPLITS.flat().flatMap((tiles) => [
  tiles,
  tiles.map((tile) => mirrored(tile - 1, SIZE) + 1),
]);
const GROUPS_OF_A_TILE = 2 * SPLITS.length;

/** An arrangement is a group's four cells, five bits to each. */
const BITS = 5;
const ARRANGEMENT_BITS = 4 * BITS;
const cellIn = (arrangement: number, member: number): number =>
  (arrangement >> (BITS * member)) & 31;
const arrangementOf = (tiles: readonly number[], cellOf: (tile: number) => number): number =>
  tiles.reduce((packed, tile, member) => packed | (cellOf(tile) << (BITS * member)), 0);

/**
 * What a group costs, for each move that it needs, again for each that it loses to its own tiles,
 * and for the square of each tile's distance. The last two foretell trouble with the other groups.
 */
const WEIGHTS = { move: 4, detour: 5, distanceSquared: 0.8 };

/** At `(tile - 1) * CELLS + cell`: what a tile's distance adds to the cost of its group's moves. */
const DISTANCE_COSTS = Float32Array.from(range(CELLS * CELLS), (place) => {
  const [home, cell] = [Math.floor(place / CELLS), place % CELLS];
  const distance =
    Math.abs(rowOf(cell, SIZE) - rowOf(home, SIZE)) +
    Math.abs(columnOf(cell, SIZE) - columnOf(home, SIZE));
  return (WEIGHTS.distanceSquared * distance - WEIGHTS.detour) * distance;
});

function costOf(tiles: readonly number[], arrangement: number, moves: number): number {
  let cost = (WEIGHTS.move + WEIGHTS.detour) * moves;
  for (let member = 0; member < 4; member++)
    cost += DISTANCE_COSTS[(tiles[member] - 1) * CELLS + cellIn(arrangement, member)];
  return Math.min(255, Math.round(cost));
}

const NEIGHBOURS = neighbourTable(SIZE);
const MIRRORED = Int32Array.from(range(CELLS), (cell) => mirrored(cell, SIZE));
const flood = flooding(SIZE);

/**
 * Fills a group's table, and its mirror image's after it, by a breadth-first search from the goal
 * over all places of the blank at once.
 */
function fill(costs: Uint8Array, tiles: readonly number[], scratch: Int32Array[]): void {
  // For each arrangement, as bits: where the blank has been, and where it is in each of two layers.
  const [seen, ...layers] = scratch.map((table) => table.fill(0));
  layers[0][arrangementOf(tiles, (tile) => tile - 1)] = 1 << (CELLS - 1);

  for (let moves = 0, grew = true; grew; moves++) {
    const [layer, nextLayer] = [layers[moves % 2], layers[1 - (moves % 2)]];
    grew = false;
    for (let arrangement = 0; arrangement < CELLS << (3 * BITS); arrangement++) {
      if (layer[arrangement] === 0) continue;
      const blanks = layer[arrangement] & ~seen[arrangement];
      layer[arrangement] = 0;
      if (blanks === 0) continue;

      let free = (1 << CELLS) - 1;
      let image = 1 << ARRANGEMENT_BITS;
      for (let member = 0; member < 4; member++) {
        free &= ~(1 << cellIn(arrangement, member));
        image |= MIRRORED[cellIn(arrangement, member)] << (BITS * member);
      }
      if (seen[arrangement] === 0)
        costs[arrangement] = costs[image] = costOf(tiles, arrangement, moves);
      const area = flood(blanks, free);
      seen[arrangement] |= area;
      grew = true;

      for (let move = 0; move < 16; move++) {
        const from = cellIn(arrangement, move >> 2);
        const to = NEIGHBOURS[from * 4 + (move & 3)];
        if (to >= 0 && (area >> to) & 1)
          nextLayer[arrangement + ((to - from) << (BITS * (move >> 2)))] |= 1 << from;
      }
    }
  }
}

export const GROUPS_OF_5X5: Lookup<Uint8Array> = {
  name: 'slido-5-groups-1',
  build() {
    const costs = new Uint8Array(GROUPS.length << ARRANGEMENT_BITS);
    const scratch = range(3).map(() => new Int32Array(1 << ARRANGEMENT_BITS));
    SPLITS.flat().forEach((tiles, pair) =>
      fill(costs.subarray((2 * pair) << ARRANGEMENT_BITS), tiles, scratch),
    );
    return costs;
  },
};

/**
 * Ranks 5×5 positions by pattern databases of four tiles. It sums several splits and may overestimate,
 * so it proves nothing, but it tells positions apart far more finely than a true bound does.
 */
export class GroupEstimate implements Estimate {
  private readonly costs = cellsOf(GROUPS_OF_5X5);
  /** Six numbers for each group of each tile: where its table starts, its tiles, and this tile's shift. */
  private readonly memberships = Int32Array.from(
    range(CELLS - 1).flatMap((home) =>
      GROUPS.flatMap((tiles, group) =>
        tiles.includes(home + 1)
          ? [group << ARRANGEMENT_BITS, ...tiles, BITS * tiles.indexOf(home + 1)]
          : [],
      ),
    ),
  );
  private readonly cellOf = new Int32Array(CELLS);

  of(board: Uint8Array): number {
    return GROUPS.reduce((sum, tiles, group) => {
      const arrangement = arrangementOf(tiles, (tile) => board.indexOf(tile));
      return sum + this.costs[(group << ARRANGEMENT_BITS) | arrangement];
    }, 0);
  }

  lookAt(boards: Uint8Array, offset: number): void {
    for (let cell = 0; cell < CELLS; cell++) this.cellOf[boards[offset + cell]] = cell;
  }

  change(boards: Uint8Array, offset: number, cell: number, blank: number): number {
    const { costs, memberships, cellOf } = this;
    const first = (boards[offset + cell] - 1) * GROUPS_OF_A_TILE * 6;
    let change = 0;
    for (let at = first; at < first + GROUPS_OF_A_TILE * 6; at += 6) {
      const place =
        memberships[at] |
        cellOf[memberships[at + 1]] |
        (cellOf[memberships[at + 2]] << BITS) |
        (cellOf[memberships[at + 3]] << (2 * BITS)) |
        (cellOf[memberships[at + 4]] << (3 * BITS));
      change += costs[place + ((blank - cell) << memberships[at + 5])] - costs[place];
    }
    return change;
  }
}
