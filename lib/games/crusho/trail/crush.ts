import { DIRECTIONS, neighbour, sizeOf } from '@/lib/engine/grid';
import type { Colour } from '../board';
import { type Blast, strikeOfLines, strikeOfPair } from './blasts';
import { afterFall } from './board';
import { linesOn, type Made, specialsFrom } from './lines';
import { type Board, goOffTogether, type Piece } from './pieces';

export type Goal = Colour | 'frost' | 'crates';
export type Goals = Readonly<Partial<Record<Goal, number>>>;

/** All that the player can see. */
export interface Position {
  board: Board;
  /** The layers under each cell. */
  frost: readonly number[];
  /** How much of each goal is still to do. */
  left: Goals;
  /** Until the crush that follows a swap: where the moved candy now is, and where it was. */
  swapped: readonly number[];
  /** Long lines leave no special, as in the first two levels. */
  isPlain?: true;
}

/** All that one crush does, in the order in which it happens. */
export interface Crush {
  /** The two pieces that went off by being swapped together. */
  pair?: readonly Piece[];
  blasts: readonly Blast[];
  /** Each cell that loses its candy or crate, with that piece and its link of the chain. */
  cells: readonly number[];
  pieces: readonly Piece[];
  waves: readonly number[];
  /** Those of them that lose a layer of frost. */
  melted: readonly number[];
  made: readonly Made[];
  /** For each cell, how far the candy that is now in it has come. */
  falls: readonly number[];
}

export function hasPair({ board, swapped }: Position): boolean {
  return swapped.length > 0 && goOffTogether(board[swapped[0]], board[swapped[1]]);
}

/** The goal that taking a piece off the board counts toward. */
export const goalOf = ({ kind, colour }: Piece): Goal | undefined =>
  kind === 'crate' ? 'crates' : colour;

/** Adds the crates that are beside a struck candy. */
function breakCrates(board: Board, struck: Map<number, number>): void {
  const size = sizeOf(board);
  struck.forEach((wave, cell) => {
    if (board[cell].kind === 'crate') return;
    for (const direction of DIRECTIONS) {
      const beside = neighbour(cell, direction, size);
      if (beside !== null && board[beside].kind === 'crate' && !struck.has(beside))
        struck.set(beside, wave);
    }
  });
}

/** Crushes whatever is ready, and fills the board again. Null if nothing is. */
export function crushed(
  position: Position,
  newCandy: () => Piece,
): { after: Position; crush: Crush } | null {
  const { board, swapped } = position;
  const pair = hasPair(position) ? swapped.map((cell) => board[cell]) : undefined;
  const lines = pair ? [] : linesOn(board);
  if (!pair && lines.length === 0) return null;
  const { blasts, struck } = pair ? strikeOfPair(board, swapped) : strikeOfLines(board, lines);
  if (position.left.crates) breakCrates(board, struck);

  const cells = [...struck.keys()];
  const pieces = cells.map((cell) => board[cell]);
  const melted = cells.filter((cell) => position.frost[cell] > 0 && board[cell].kind !== 'crate');
  const made = position.isPlain ? [] : specialsFrom(board, lines, swapped);

  const left = { ...position.left };
  const frost = [...position.frost];
  const gapped: (Piece | null)[] = [...board];
  for (const cell of cells) {
    const goal = goalOf(board[cell]);
    if (goal && left[goal]) left[goal]--;
    gapped[cell] = null;
  }
  for (const cell of melted) {
    frost[cell]--;
    left.frost!--;
  }
  for (const { cell, piece } of made) gapped[cell] = piece;

  const { board: filled, falls } = afterFall(gapped, newCandy);
  return {
    after: { board: filled, frost, left, swapped: [] },
    crush: { pair, blasts, cells, pieces, waves: [...struck.values()], melted, made, falls },
  };
}
