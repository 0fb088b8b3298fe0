import { sizeOf } from '@/lib/engine/grid';
import type { Board, Piece } from './pieces';

/** Three or more of one colour in a row or a column, in reading order. */
export type Line = readonly number[];

/** A special that lines have left, and the cell where it appears. */
export interface Made {
  cell: number;
  piece: Piece;
}

export function linesOn(board: Board): Line[] {
  const size = sizeOf(board);
  const lines: Line[] = [];
  function scan(first: number, stride: number): void {
    for (let start = 0, end = 1; start < size - 2; start = end++) {
      const { colour } = board[first + start * stride];
      while (colour && end < size && board[first + end * stride].colour === colour) end++;
      if (end - start < 3) continue;
      const line: number[] = [];
      for (let place = start; place < end; place++) line.push(first + place * stride);
      lines.push(line);
    }
  }
  for (let place = 0; place < size; place++) {
    scan(place * size, 1);
    scan(place, size);
  }
  return lines;
}

export function isInLine(board: Board, cell: number): boolean {
  const { colour } = board[cell];
  if (!colour) return false;
  const size = sizeOf(board);
  const column = cell % size;
  let across = 1;
  let down = 1;
  for (let step = 1; step <= column && board[cell - step].colour === colour; step++) across++;
  for (let step = 1; step < size - column && board[cell + step].colour === colour; step++) across++;
  for (let at = cell - size; at >= 0 && board[at].colour === colour; at -= size) down++;
  for (let at = cell + size; at < board.length && board[at].colour === colour; at += size) down++;
  return across >= 3 || down >= 3;
}

/** Lines that share a candy make one shape, such as an L or a T. */
function shapesOf(lines: readonly Line[]): Line[][] {
  let shapes: Line[][] = [];
  for (const line of lines) {
    const meets = (shape: Line[]): boolean =>
      shape.some((other) => other.some((cell) => line.includes(cell)));
    shapes = [...shapes.filter((shape) => !meets(shape)), [line].concat(...shapes.filter(meets))];
  }
  return shapes;
}

/**
 * The special that each shape leaves. It appears where the player put a candy, or else where the
 * lines cross, or else in the middle of its line.
 */
export function specialsFrom(
  board: Board,
  lines: readonly Line[],
  swapped: readonly number[],
): Made[] {
  const made: Made[] = [];
  for (const shape of shapesOf(lines)) {
    const longest = shape.reduce((most, line) => (line.length > most.length ? line : most));
    if (shape.length === 1 && longest.length === 3) continue;
    const cells = shape.flat();
    const cell =
      swapped.find((moved) => cells.includes(moved)) ??
      cells.find((shared, place) => cells.indexOf(shared) < place) ??
      longest[Math.floor(longest.length / 2)];
    const { colour } = board[cell];
    if (longest.length >= 5) made.push({ cell, piece: { kind: 'rainbow' } });
    else if (shape.length > 1) made.push({ cell, piece: { kind: 'bomb', colour } });
    else made.push({ cell, piece: { kind: 'rocket', colour, upright: cells[1] > cells[0] + 1 } });
  }
  return made;
}
