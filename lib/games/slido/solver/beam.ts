import type { Direction } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { BLANK, isSolved, type Tiles } from '../tiles';
import { ConflictEstimate } from './conflicts';
import { neighbourTable, tileMoves } from './geometry';

const FIRST_WIDTH = 800;
/** A beam that has wandered this long is stuck, and a wider one takes over. */
const DEEPEST = 260;
const SEEN_BITS = 17;
const HIGHEST_ESTIMATE = 8191;

/** How far positions seem to be from the goal. It is 0 for the goal alone. */
export interface Estimate {
  of(board: Uint8Array): number;
  /** Called before the changes of the board that starts at `offset` are asked for. */
  lookAt?(boards: Uint8Array, offset: number): void;
  /** The change when the tile at `cell` slides into `blank`. */
  change(boards: Uint8Array, offset: number, cell: number, blank: number): number;
}

/** The positions that are the same number of moves from the start. */
class Layer {
  count = 0;
  readonly boards: Uint8Array;
  readonly blanks: Uint8Array;
  readonly estimates: Uint16Array;
  readonly hashes: Int32Array;

  constructor(width: number, cells: number) {
    this.boards = new Uint8Array(width * cells);
    this.blanks = new Uint8Array(width);
    this.estimates = new Uint16Array(width);
    this.hashes = new Int32Array(width);
  }
}

/** Finds a good solution quickly, with no proof: each layer keeps only its most promising positions. */
export class BeamSolver {
  private readonly cells: number;
  private readonly neighbours: Int8Array;
  /** A position's hash is these, one for each tile in its cell, combined with XOR. */
  private readonly keys: Int32Array;

  constructor(
    size: number,
    private readonly estimate: Estimate = new ConflictEstimate(size),
  ) {
    const random = randomFromSeed(0);
    this.cells = size * size;
    this.neighbours = neighbourTable(size);
    this.keys = new Int32Array(this.cells ** 2).map(() => random.below(2 ** 32));
  }

  /** The position must be solvable. */
  solve(tiles: Tiles, firstWidth = FIRST_WIDTH): Direction[] {
    if (isSolved(tiles)) return [];
    for (let width = firstWidth; ; width *= 2) {
      const ways = this.sweep(tiles, width);
      if (ways) return tileMoves(ways);
    }
  }

  private sweep(tiles: Tiles, width: number): number[] | null {
    const { cells, keys, neighbours } = this;
    let [layer, next] = [new Layer(width, cells), new Layer(width, cells)];
    layer.count = 1;
    layer.boards.set(tiles);
    layer.blanks[0] = tiles.indexOf(BLANK);
    layer.estimates[0] = this.estimate.of(Uint8Array.from(tiles));

    // A move is coded as `position * 4 + way`. Each layer's trail says which moves made it.
    const trails: Int32Array[] = [];
    const seen = new Int32Array(1 << Math.max(SEEN_BITS, Math.log2(8 * width)));
    const lastSlot = seen.length - 1;
    // The estimate after each move on offer, or 0, and how many moves have each estimate.
    const offers = new Uint16Array(width * 4);
    const counts = new Int32Array(HIGHEST_ESTIMATE + 1);

    while (trails.length < DEEPEST && layer.count > 0) {
      counts.fill(0);
      offers.fill(0);
      const cameBy = trails.at(-1);
      for (let from = 0; from < layer.count; from++) {
        const blank = layer.blanks[from];
        this.estimate.lookAt?.(layer.boards, from * cells);
        for (let way = 0; way < 4; way++) {
          const cell = neighbours[blank * 4 + way];
          if (cell < 0 || (cameBy && ((cameBy[from] ^ way) & 3) === 1)) continue;
          const estimate =
            layer.estimates[from] + this.estimate.change(layer.boards, from * cells, cell, blank);
          if (estimate === 0) return retrace(trails, from * 4 + way);
          offers[from * 4 + way] = estimate;
          counts[estimate]++;
        }
      }

      // All the moves below this estimate fit in the next layer, and `room` of those at it.
      let [worst, room] = [0, width];
      while (worst < HIGHEST_ESTIMATE && counts[worst] <= room) room -= counts[worst++];

      // Moves are taken in the order of their positions, which keeps to the processor's cache.
      const trail = new Int32Array(width);
      next.count = 0;
      for (let move = 0; move < layer.count * 4; move++) {
        const estimate = offers[move];
        if (estimate === 0 || estimate > worst || (estimate === worst && room === 0)) continue;
        if (estimate === worst) room--;
        const from = move >> 2;
        const blank = layer.blanks[from];
        const cell = neighbours[blank * 4 + (move & 3)];
        const tile = layer.boards[from * cells + cell];
        const hash = layer.hashes[from] ^ keys[tile * cells + cell] ^ keys[tile * cells + blank];
        if (seen[hash & lastSlot] === hash) {
          room++;
          continue;
        }
        seen[hash & lastSlot] = hash;

        const to = next.count++;
        for (let at = 0; at < cells; at++)
          next.boards[to * cells + at] = layer.boards[from * cells + at];
        next.boards[to * cells + blank] = tile;
        next.boards[to * cells + cell] = BLANK;
        next.blanks[to] = cell;
        next.estimates[to] = estimate;
        next.hashes[to] = hash;
        trail[to] = move;
      }
      trails.push(trail);
      [layer, next] = [next, layer];
    }
    return null;
  }
}

function retrace(trails: Int32Array[], lastMove: number): number[] {
  const moves = [lastMove];
  for (const trail of trails.toReversed()) moves.unshift(trail[moves[0] >> 2]);
  return moves.map((move) => move & 3);
}
