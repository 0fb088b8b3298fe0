export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

/** How many cells across and down one step in each direction goes. */
export const VECTORS: Record<Direction, readonly [x: number, y: number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export function range(length: number): number[] {
  // Searches call this in their inner loops, where `Array.from` is many times slower.
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

/** The side of a square board. */
export function sizeOf(cells: readonly unknown[]): number {
  return Math.sqrt(cells.length);
}

// Cells are numbered in reading order, from 0.
export function rowOf(cell: number, size: number): number {
  return Math.floor(cell / size);
}

export function columnOf(cell: number, size: number): number {
  return cell % size;
}

/** The next cell in a direction on a square board, or null at its edge. */
export function neighbour(cell: number, direction: Direction, size: number): number | null {
  switch (direction) {
    case 'up':
      return rowOf(cell, size) > 0 ? cell - size : null;
    case 'down':
      return rowOf(cell, size) < size - 1 ? cell + size : null;
    case 'left':
      return columnOf(cell, size) > 0 ? cell - 1 : null;
    case 'right':
      return columnOf(cell, size) < size - 1 ? cell + 1 : null;
  }
}

/** The direction from one cell to another, if they are neighbours. */
export function directionTo(from: number, to: number, size: number): Direction | undefined {
  return DIRECTIONS.find((direction) => neighbour(from, direction, size) === to);
}

export function swapped<T>(cells: readonly T[], first: number, second: number): T[] {
  const after = cells.slice();
  after[first] = cells[second];
  after[second] = cells[first];
  return after;
}
