import { range } from '@/lib/engine/grid';

export const WIDTH = 10;

/** The locked cells, top row first. A cell holds the kind of piece that filled it. */
export type Well = readonly Row[];
type Row = readonly (string | null)[];
export type Cell = readonly [x: number, y: number];

export interface Piece {
  kind: string;
  /** Its cells, counted from `x` and `y`. */
  shape: readonly Cell[];
  x: number;
  y: number;
}

/** What a board points out: where a piece went, and where it could go. */
export interface PieceMark {
  played?: Piece;
  better?: Piece;
}

export function emptyWell(height: number): Well {
  return range(height).map(() => range(WIDTH).map(() => null));
}

export function cellsOf({ shape, x, y }: Piece): Cell[] {
  return shape.map(([across, down]) => [x + across, y + down]);
}

export function covers(piece: Piece, x: number, y: number): boolean {
  return piece.shape.some(([across, down]) => piece.x + across === x && piece.y + down === y);
}

export function fits(well: Well, piece: Piece): boolean {
  return piece.shape.every(([x, y]) => well[piece.y + y]?.[piece.x + x] === null);
}

/** The piece shifted, or null where there is no room. */
export function moved<P extends Piece>(
  well: Well,
  piece: P,
  across: number,
  down: number,
): P | null {
  const shifted = { ...piece, x: piece.x + across, y: piece.y + down };
  return fits(well, shifted) ? shifted : null;
}

/** The piece as far that way as it can go, up to this many cells. */
export function slid<P extends Piece>(
  well: Well,
  piece: P,
  across: number,
  down: number,
  cells: number,
): P {
  const next = cells > 0 && moved(well, piece, across, down);
  return next ? slid(well, next, across, down, cells - 1) : piece;
}

export function landed<P extends Piece>(well: Well, piece: P): P {
  return slid(well, piece, 0, 1, Infinity);
}

export function withLocked(well: Well, piece: Piece): Well {
  const locked = [...well];
  for (const [x, y] of cellsOf(piece)) if (locked[y]) locked[y] = locked[y].with(x, piece.kind);
  return locked;
}

/** The numbers of the full rows, from the top. */
export function fullRows(well: Well): number[] {
  return range(well.length).filter((y) => isFull(well[y]));
}

/** The rows above these come down. */
export function withoutRows(well: Well, rows: readonly number[]): Well {
  return [...emptyWell(rows.length), ...well.filter((_, y) => !rows.includes(y))];
}

export function isFull(row: Row): boolean {
  return row.every((cell) => cell !== null);
}
