import {
  columnOf,
  type Direction,
  DIRECTIONS,
  neighbour,
  OPPOSITE,
  range,
  rowOf,
} from '@/lib/engine/grid';

// The searches move the blank. A `way` is an index into DIRECTIONS, so `way ^ 1` is its opposite.

/** At `cell * 4 + way`, the next cell that way, or -1 at the edge. */
export function neighbourTable(size: number): Int8Array {
  return Int8Array.from(
    range(size * size).flatMap((cell) =>
      DIRECTIONS.map((direction) => neighbour(cell, direction, size) ?? -1),
    ),
  );
}

/** The player moves tiles, which travel the other way from the blank. */
export function tileMoves(ways: Iterable<number>): Direction[] {
  return Array.from(ways, (way) => OPPOSITE[DIRECTIONS[way]]);
}

/** The cell across the main diagonal. The goal is its own mirror image, once tiles are renamed. */
export function mirrored(cell: number, size: number): number {
  return columnOf(cell, size) * size + rowOf(cell, size);
}

/** Gives the cells that the blank can reach from some, through those that are free. Each is a bit. */
export function flooding(size: number): (cells: number, free: number) => number {
  const leftEdge = range(size).reduce((cells, row) => cells | (1 << (row * size)), 0);
  return (cells, free) => {
    for (;;) {
      const sideways = ((cells << 1) & ~leftEdge) | ((cells & ~leftEdge) >> 1);
      const grown = (cells | sideways | (cells << size) | (cells >> size)) & free;
      if (grown === cells) return cells;
      cells = grown;
    }
  };
}
