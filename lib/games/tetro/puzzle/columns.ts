// The searches keep a well as ten numbers, one for each column. Bit 0 is the bottom row.
import { range } from '@/lib/engine/grid';
import { type Kind, KINDS, kicksOf, rotated, type Tetromino, tetromino } from '../tetrominoes';
import { type Cell, type Well, WIDTH } from '../well';

export type Columns = readonly number[];

interface Offset {
  right: number;
  up: number;
}

export interface Rotation {
  /** The piece's turns after it. */
  turns: number;
  /** Where each kick moves the shape's corner. */
  kicks: readonly Offset[];
  /** From each column, a bit for each column that a kick can lead to. */
  targets: readonly number[];
}

/** A piece turned one way. Its cells count right and up from the corner of the smallest box around it. */
export interface Shape {
  kind: Kind;
  turns: number;
  cells: readonly Offset[];
  /** Its own columns, from the left. */
  columns: Columns;
  height: number;
  /** The fewest turns that give the same cells. */
  sameAs: number;
  /** A turn clockwise, and one back. */
  rotations: Rotation[];
}

/** A piece at rest, by the corner of its shape. */
export interface Placement {
  shape: Shape;
  x: number;
  y: number;
  /** It can get there by a turn, with no move after that. */
  canSpin: boolean;
}

function cornerOf({ shape }: Tetromino): Cell {
  return [Math.min(...shape.map(([x]) => x)), Math.max(...shape.map(([, y]) => y))];
}

function shapesOf(kind: Kind): Shape[] {
  const pieces = [tetromino(kind)];
  while (pieces.length < (kind === 'O' ? 1 : 4)) pieces.push(rotated(pieces.at(-1)!, 1));
  return pieces.map((piece) => {
    const [left, bottom] = cornerOf(piece);
    const cells = piece.shape.map(([x, y]) => ({ right: x - left, up: bottom - y }));
    const columns = range(1 + Math.max(...cells.map(({ right }) => right))).map((column) =>
      cells.reduce((bits, { right, up }) => (right === column ? bits | (1 << up) : bits), 0),
    );
    const rotations = (kind === 'O' ? [] : ([1, -1] as const)).map((way) => {
      const after = rotated(piece, way);
      const [across, down] = [cornerOf(after)[0] - left, cornerOf(after)[1] - bottom];
      // `| 0` turns -0 into 0, which keeps the searches' arithmetic in whole numbers.
      const kicks = kicksOf(piece, way).map(([x, y]) => ({
        right: (x + across) | 0,
        up: (y - down) | 0,
      }));
      const targets = range(WIDTH).map((x) =>
        kicks.reduce((bits, { right }) => (x + right < 0 ? bits : bits | (1 << (x + right))), 0),
      );
      return { turns: after.turns, kicks, targets };
    });
    const { turns } = piece;
    const sameAs = 'ISZ'.includes(kind) ? turns % 2 : turns;
    return { kind, turns, cells, columns, height: heightOf(columns), sameAs, rotations };
  });
}

/** Each piece's shapes, by its turns. */
export const SHAPES = Object.fromEntries(KINDS.map((kind) => [kind, shapesOf(kind)])) as Record<
  Kind,
  Shape[]
>;

export function columnsOf(well: Well): Columns {
  return range(WIDTH).map((x) => well.reduce((bits, row) => (bits << 1) | (row[x] ? 1 : 0), 0));
}

export function heightOf(columns: Columns): number {
  return 32 - Math.clz32(columns.reduce((all, column) => all | column, 0));
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function countBlocks(columns: Columns): number {
  return columns.reduce((sum, column) => sum + countBits(column), 0);
}

/** The columns with a piece in them, before any row is cleared. */
export function withPlaced(columns: Columns, { shape, x, y }: Placement): number[] {
  const after = columns.slice();
  for (let across = 0; across < shape.columns.length; across++)
    after[x + across] |= shape.columns[across] << y;
  return after;
}

/** Takes the full rows out of these columns, and says how many there were. */
export function clearRows(columns: number[]): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= columns[x];
  let count = 0;
  for (; full; count++) {
    const below = (full & -full) - 1;
    for (let x = 0; x < WIDTH; x++)
      columns[x] = (columns[x] & below) | ((columns[x] >> 1) & ~below);
    full = (full & (full - 1)) >> 1;
  }
  return count;
}

/**
 * How many empty cells a piece roofs: those between it and the next block down.
 * @param after The columns with the piece placed. Its full rows are passed over if they are to be `cleared`.
 */
export function countCovered(before: Columns, after: Columns, cleared = true): number {
  const leaving = cleared ? after.reduce((full, column) => full & column) : 0;
  return after.reduce((sum, column, x) => {
    const own = column & ~before[x] & ~leaving;
    const below = own && (own & -own) - 1;
    const floor = 32 - Math.clz32(before[x] & ~leaving & below);
    return sum + countBits((below & ~column) >> floor);
  }, 0);
}

/** The cells of a placement, as the rules count them: down from the top of a well of this height. */
export function cellsIn({ shape, x, y }: Placement, height: number): Cell[] {
  return shape.cells.map(({ right, up }) => [x + right, height - 1 - y - up]);
}
