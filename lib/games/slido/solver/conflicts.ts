import { columnOf, range, rowOf } from '@/lib/engine/grid';
import { BLANK } from '../tiles';

/**
 * Manhattan distance plus linear conflicts: tiles in their home line but out of order must leave it
 * and come back. A line is coded by one digit for each cell: 0, or 1 + the tile's home place in it.
 */
export class ConflictEstimate {
  /** All three are indexed by `tile * cells + cell`. */
  private readonly distances: Int8Array;
  private readonly rowDigits: Int16Array;
  private readonly columnDigits: Int16Array;
  private readonly extraMoves: Int8Array;
  private readonly cells: number;

  constructor(private readonly size: number) {
    const cells = (this.cells = size * size);
    const base = size + 1;
    const table = (
      value: (x: number, y: number, homeX: number, homeY: number) => number,
    ): number[] =>
      range(cells).flatMap((tile) =>
        range(cells).map((cell) =>
          tile === BLANK
            ? 0
            : value(
                columnOf(cell, size),
                rowOf(cell, size),
                columnOf(tile - 1, size),
                rowOf(tile - 1, size),
              ),
        ),
      );
    this.distances = Int8Array.from(
      table((x, y, homeX, homeY) => Math.abs(x - homeX) + Math.abs(y - homeY)),
    );
    this.rowDigits = Int16Array.from(
      table((x, y, homeX, homeY) => (y === homeY ? (homeX + 1) * base ** x : 0)),
    );
    this.columnDigits = Int16Array.from(
      table((x, y, homeX, homeY) => (x === homeX ? (homeY + 1) * base ** y : 0)),
    );
    this.extraMoves = new Int8Array(base ** size).map((_, code) => {
      const homes = range(size)
        .map((place) => Math.floor(code / base ** place) % base)
        .filter(Boolean);
      return 2 * (homes.length - longestRise(homes));
    });
  }

  of(board: Uint8Array): number {
    const { size, cells, extraMoves } = this;
    const distance = board.reduce(
      (sum, tile, cell) => sum + this.distances[tile * cells + cell],
      0,
    );
    return range(size).reduce(
      (sum, line) =>
        sum +
        extraMoves[this.code(this.rowDigits, board, 0, line * size, 1)] +
        extraMoves[this.code(this.columnDigits, board, 0, line, size)],
      distance,
    );
  }

  /** The change when the tile at `cell` slides into `blank`, on the board that starts at `offset`. */
  change(boards: Uint8Array, offset: number, cell: number, blank: number): number {
    const { size, extraMoves } = this;
    const first = boards[offset + cell] * this.cells;
    const distance = this.distances[first + blank] - this.distances[first + cell];
    // Only the lines across the move change, and only if one of them is the tile's home line.
    const sideways = cell - blank === 1 || blank - cell === 1;
    const digits = sideways ? this.columnDigits : this.rowDigits;
    const digit = digits[first + blank] - digits[first + cell];
    if (digit === 0) return distance;
    const inLine = digit > 0 ? blank : cell;
    const code = sideways
      ? this.code(digits, boards, offset, inLine % size, size)
      : this.code(digits, boards, offset, inLine - (inLine % size), 1);
    return distance + extraMoves[code + digit] - extraMoves[code];
  }

  private code(
    digits: Int16Array,
    boards: Uint8Array,
    offset: number,
    start: number,
    stride: number,
  ): number {
    let code = 0;
    for (let cell = start, left = this.size; left > 0; cell += stride, left--) {
      code += digits[boards[offset + cell] * this.cells + cell];
    }
    return code;
  }
}

/** The length of the longest rising subsequence: the tiles that can stay in their line. */
function longestRise(homes: number[]): number {
  const lengths: number[] = [];
  for (const home of homes) {
    lengths.push(1 + Math.max(0, ...lengths.filter((_, earlier) => homes[earlier] < home)));
  }
  return Math.max(0, ...lengths);
}
