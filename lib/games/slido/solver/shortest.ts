import { type Direction, range } from '@/lib/engine/grid';
import { cellsOf, type Lookup } from '@/lib/engine/lookup';
import { BLANK, type Tiles } from '../tiles';
import { detourMachine } from './detours';
import { mirrored, neighbourTable, tileMoves } from './geometry';
import { Pattern } from './pattern';

/** Ways to split the tiles into groups. Each split gives an estimate, and the highest one counts. */
// prettier-ignore
const SPLITS: Record<number, number[][][]> = {
  3: [[[1, 2, 3, 6], [4, 5, 7, 8]]],
  4: [
    [[1, 2, 3, 4, 7], [5, 6, 9, 10, 13], [8, 11, 12, 14, 15]],
    [[1, 2, 5, 6, 9], [3, 4, 7, 8, 11], [10, 12, 13, 14, 15]],
  ],
};
const LONGEST_SOLUTION = 80;
const NODES_PER_REPORT = 1 << 21;

// A slot holds one group as it stands: its place in the table, and above that its count of moves.
const ARRANGEMENT_BITS = 20;
const COUNT_SHIFT = 24;
const PLACE_MASK = (1 << COUNT_SHIFT) - 1;

export interface Progress {
  /** No solution is shorter than this. */
  atLeast: number;
  /** Positions generated so far. */
  nodes: number;
}

export interface Solution {
  moves: Direction[];
  nodes: number;
}

/** The position must be solvable. A long search calls `onProgress` several times a second. */
export type ShortestSolver = (tiles: Tiles, onProgress?: (progress: Progress) => void) => Solution;

function patternsIn(table: Uint16Array, size: number): Pattern[] {
  return SPLITS[size]
    .flat()
    .map((tiles, index) => new Pattern(tiles, size, table.subarray(index << ARRANGEMENT_BITS)));
}

function buildPatterns(size: number): Uint16Array {
  const table = new Uint16Array(SPLITS[size].flat().length << ARRANGEMENT_BITS);
  for (const pattern of patternsIn(table, size)) pattern.fill();
  return table;
}

export const PATTERNS_OF_4X4: Lookup<Uint16Array> = {
  name: 'slido-4-patterns-1',
  build: () => buildPatterns(4),
};

/**
 * Finds proven shortest solutions at size 3 or 4, by IDA*. Each split is looked up
 * in two views: for the position, and for its mirror image, which is just as far from the goal.
 */
export function createShortestSolver(size: number): ShortestSolver & {
  /** A solution of this length, if there is one, of a position that is known to have none shorter. */
  within(tiles: Tiles, length: number): Direction[] | null;
} {
  const splits = SPLITS[size];
  const table = size === 4 ? cellsOf(PATTERNS_OF_4X4) : buildPatterns(size);
  const patterns = patternsIn(table, size);
  const neighbours = neighbourTable(size);
  const machine = detourMachine();

  const views = splits.flatMap((groups) => [
    { groups, see: (cell: number) => cell },
    { groups, see: (cell: number) => mirrored(cell, size) },
  ]);
  const viewCount = views.length;
  const slotCount = viewCount * splits[0].length;
  // At `view * 16 + n`: cell n as the view sees it; the slot of tile n, and its shift in that slot.
  const [seenCell, slotOf, shiftOf] = range(3).map(() => new Int32Array(viewCount * 16));
  views.forEach(({ groups, see }, view) => {
    for (const cell of range(size * size)) seenCell[view * 16 + cell] = see(cell);
    groups.forEach((tiles, group) =>
      tiles.forEach((tile, index) => {
        slotOf[view * 16 + see(tile - 1) + 1] = view * groups.length + group;
        shiftOf[view * 16 + see(tile - 1) + 1] = 4 * index;
      }),
    );
  });

  const board = new Int32Array(16);
  const slots = new Int32Array(slotCount);
  // At `movesLeft * viewCount + view`: the estimate, and what the move changed in the view's slot.
  const estimates = new Int32Array((LONGEST_SOLUTION + 1) * viewCount);
  const changes = new Int32Array(estimates.length);
  const path = new Int32Array(LONGEST_SOLUTION + 1);
  let untilReport = 0;
  let report = (): void => {};

  function search(blank: number, movesLeft: number, state: number): boolean {
    const here = movesLeft * viewCount;
    ways: for (let way = 0; way < 4; way++) {
      const cell = neighbours[blank * 4 + way];
      const nextState = machine[state * 4 + way];
      if (cell < 0 || nextState < 0) continue;
      if (--untilReport === 0) report();

      const tile = board[cell];
      for (let view = 0; view < viewCount; view++) {
        const gap = seenCell[view * 16 + cell];
        const slid = (seenCell[view * 16 + blank] - gap) << shiftOf[view * 16 + tile];
        const slot = slots[slotOf[view * 16 + tile]] + slid;
        const fell = ((table[slot & PLACE_MASK] >> gap) ^ (((slot >> COUNT_SHIFT) + 1) >> 1)) & 1;
        const estimate = estimates[here + view] + 1 - 2 * fell;
        if (estimate >= movesLeft) continue ways;
        estimates[here - viewCount + view] = estimate;
        changes[here + view] = slid + ((1 - 2 * fell) << COUNT_SHIFT);
      }

      path[movesLeft] = way;
      if (movesLeft === 1) return true;
      board[blank] = tile;
      for (let view = 0; view < viewCount; view++)
        slots[slotOf[view * 16 + tile]] += changes[here + view];
      if (search(cell, movesLeft - 1, nextState)) return true;
      for (let view = 0; view < viewCount; view++)
        slots[slotOf[view * 16 + tile]] -= changes[here + view];
      board[cell] = tile;
    }
    return false;
  }

  /** Fills the slots for a position, and gives each view's estimate. */
  function load(tiles: Tiles): number[] {
    board.set(tiles);
    return views.map(({ groups, see }, view) =>
      groups.reduce((estimate, group, number) => {
        const index = patterns.findIndex((pattern) => pattern.tiles === group);
        const arrangement = patterns[index].arrangementOf((tile) =>
          see(tiles.indexOf(see(tile - 1) + 1)),
        );
        const count = patterns[index].distance(arrangement, see(tiles.indexOf(BLANK)));
        slots[view * groups.length + number] =
          (count << COUNT_SHIFT) | (index << ARRANGEMENT_BITS) | arrangement;
        return estimate + count;
      }, 0),
    );
  }

  const movesOf = (length: number): Direction[] => tileMoves(path.slice(1, length + 1).reverse());

  function within(tiles: Tiles, length: number): Direction[] | null {
    const first = load(tiles);
    if (Math.max(...first) > length) return null;
    report = () => {};
    estimates.set(first, length * viewCount);
    return length === 0 || search(tiles.indexOf(BLANK), length, 0) ? movesOf(length) : null;
  }

  const solve: ShortestSolver = (tiles, onProgress) => {
    const first = load(tiles);
    let bound = Math.max(...first);
    let nodes = 0;
    untilReport = NODES_PER_REPORT;
    report = () => {
      untilReport = NODES_PER_REPORT;
      nodes += NODES_PER_REPORT;
      onProgress?.({ atLeast: bound, nodes });
    };
    // Every solution of a position has the same parity, so the bound rises by two.
    for (; bound > 0; bound += 2) {
      estimates.set(first, bound * viewCount);
      if (search(tiles.indexOf(BLANK), bound, 0)) break;
    }
    return {
      moves: movesOf(bound),
      nodes: nodes + NODES_PER_REPORT - untilReport,
    };
  };
  return Object.assign(solve, { within });
}
