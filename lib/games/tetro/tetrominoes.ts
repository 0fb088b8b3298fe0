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

/** A piece as it appears, in the middle columns of the top row. */
export function tetromino(kind: Kind): Tetromino {
  const shape = DRAWINGS[kind].flatMap((row, y) =>
    [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, y]] : [])),
  );
  return { kind, shape, turns: 0, x: kind === 'O' ? 4 : 3, y: kind === 'I' ? -1 : 0 };
}

/** The piece after a quarter turn, kicked to the first place with room, or null if there is none. */
export function turned(well: Well, piece: Tetromino, way: 1 | -1): Tetromino | null {
  const last = DRAWINGS[piece.kind].length - 1;
  const turns = (piece.turns + way + 4) % 4;
  const shape = piece.shape.map(([x, y]): Cell => (way === 1 ? [last - y, x] : [y, last - x]));
  const kicks = (piece.kind === 'I' ? I_KICKS : KICKS)[way === 1 ? piece.turns : turns];
  for (const [right, up] of kicks) {
    const kicked = moved(well, { ...piece, shape, turns }, right * way, -up * way);
    if (kicked) return kicked;
  }
  return null;
}
