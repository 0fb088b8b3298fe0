import type { Direction } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { BLANK, isSolved, type Tiles } from '../tiles';
import { ConflictEstimate } from './conflicts';
import { neighbourTable, tileMoves } from './geometry';

const FIRST_WIDTH = 800;
/** A beam that has wandered this long is stuck, and a wider one takes over. */
const DEEPEST = 260;
const SEEN_SLOTS = 1 << 17;
const HIGHEST_ESTIMATE = 255;

/** The positions that are the same number of moves from the start. */
class Layer {
  count = 0;
  readonly boards: Uint8Array;
  readonly blanks: Uint8Array;
  readonly estimates: Uint8Array;
  readonly hashes: Int32Array;

  constructor(width: number, cells: number) {
    this.boards = new Uint8Array(width * cells);
    this.blanks = new Uint8Array(width);
    this.estimates = new Uint8Array(width);
    this.hashes = new Int32Array(width);
  }
}

/** Finds a good solution quickly, with no proof: each layer keeps only its most promising positions. */
export class BeamSolver {
  private readonly cells: number;
  private readonly estimate: ConflictEstimate;
  private readonly neighbours: Int8Array;
  /** A position's hash is these, one for each tile in its cell, combined with XOR. */
  private readonly keys: Int32Array;

  constructor(size: number) {
    const random = randomFromSeed(0);
    this.cells = size * size;
    this.estimate = new ConflictEstimate(size);
    this.neighbours = neighbourTable(size);
    this.keys = new Int32Array(this.cells ** 2).map(() => random.below(2 ** 32));
  }

  /** The position must be solvable. */
  solve(tiles: Tiles): Direction[] {
    if (isSolved(tiles)) return [];
    for (let width = FIRST_WIDTH; ; width *= 2) {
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
    const seen = new Int32Array(SEEN_SLOTS);
    // The moves on offer, as one linked list for each estimate.
    const firsts = new Int32Array(HIGHEST_ESTIMATE + 1);
    const links = new Int32Array(width * 4);

    while (trails.length < DEEPEST && layer.count > 0) {
      firsts.fill(-1);
      const cameBy = trails.at(-1);
      for (let move = 0; move < layer.count * 4; move++) {
        const from = move >> 2;
        const cell = neighbours[layer.blanks[from] * 4 + (move & 3)];
        if (cell < 0 || (cameBy && ((cameBy[from] ^ move) & 3) === 1)) continue;
        const estimate =
          layer.estimates[from] +
          this.estimate.change(layer.boards, from * cells, cell, layer.blanks[from]);
        if (estimate === 0) return retrace(trails, move);
        links[move] = firsts[estimate];
        firsts[estimate] = move;
      }

      const trail = new Int32Array(width);
      next.count = 0;
      for (let estimate = 1; estimate <= HIGHEST_ESTIMATE; estimate++) {
        for (let move = firsts[estimate]; move >= 0 && next.count < width; move = links[move]) {
          const from = move >> 2;
          const blank = layer.blanks[from];
          const cell = neighbours[blank * 4 + (move & 3)];
          const tile = layer.boards[from * cells + cell];
          const hash = layer.hashes[from] ^ keys[tile * cells + cell] ^ keys[tile * cells + blank];
          if (seen[hash & (SEEN_SLOTS - 1)] === hash) continue;
          seen[hash & (SEEN_SLOTS - 1)] = hash;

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
