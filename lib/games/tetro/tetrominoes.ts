import { type Cell, moved, type Piece, type Well } from './well';

export const KINDS = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;
export type Kind = (typeof KINDS)[number];

export interface Tetromino extends Piece {
  kind: Kind;
  /** Quarter turns clockwise from the way that it appeared. */
  turns: number;
}

/** Each piece as it appears, in the square within which it turns. */
const DRAWINGS: Record<Kind, readonly string[]> = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  O: ['##', '##'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};

// The Super Rotation System's kicks for a clockwise turn from each state, as [right, up]. A turn
// back between the same two states tries the same kicks, reversed in sign.
// prettier-ignore
const KICKS: readonly (readonly Cell[])[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
// prettier-ignore
const I_KICKS: typeof KICKS = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

// Our own kicks for a half turn, from each state. The second keeps the piece's flat side in its place.
// prettier-ignore
const HALF_KICKS: typeof KICKS = [
  [[0, 0], [0, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [0, 1], [-1, 0]],
  [[0, 0], [0, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [0, 1], [1, 0]],
];

/** A piece as it appears, in the middle columns of the top row. */
export function tetromino(kind: Kind): Tetromino {
  const shape = DRAWINGS[kind].flatMap((row, y) =>
    [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])),
  );
  return { kind, shape, turns: 0, x: kind === 'O' ? 4 : 3, y: kind === 'I' ? -1 : 0 };
}

/** The piece after this many quarter turns clockwise about its middle, whether or not it has room there. */
export function rotated(piece: Tetromino, way: 1 | -1 | 2): Tetromino {
  const last = DRAWINGS[piece.kind].length - 1;
  const shape = piece.shape.map(([x, y]): Cell =>
    way === 2 ? [last - x, last - y] : way === 1 ? [last - y, x] : [y, last - x],
  );
  return { ...piece, shape, turns: (piece.turns + way + 4) % 4 };
}

/** The shifts that a turn tries, in order, as [right, up]. */
export function kicksOf({ kind, turns }: Tetromino, way: 1 | -1 | 2): readonly Cell[] {
  if (way === 2) return HALF_KICKS[turns];
  const table = kind === 'I' ? I_KICKS : KICKS;
  return way === 1 ? table[turns] : table[(turns + 3) % 4].map(([right, up]) => [-right, -up]);
}

/** The piece turned and kicked to the first place with room, and which kick that was, from 0. Null if there is none. */
export function kicked(
  well: Well,
  piece: Tetromino,
  way: 1 | -1 | 2,
): { piece: Tetromino; kick: number } | null {
  const inPlace = rotated(piece, way);
  for (const [kick, [right, up]] of kicksOf(piece, way).entries()) {
    const placed = moved(well, inPlace, right, -up);
    if (placed) return { piece: placed, kick };
  }
  return null;
}

/** The piece after a quarter turn, or null if no kick finds it room. */
export function turned(well: Well, piece: Tetromino, way: 1 | -1): Tetromino | null {
  return kicked(well, piece, way)?.piece ?? null;
}
