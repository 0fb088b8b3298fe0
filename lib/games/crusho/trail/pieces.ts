import type { Colour } from '../board';

export type Special = 'rocket' | 'bomb' | 'rainbow';

/** What is in a cell. `none` is no part of the board. */
export interface Piece {
  kind: 'candy' | Special | 'crate' | 'none';
  /** A rainbow has no colour, and nor has a candy that is not yet in view. */
  colour?: Colour;
  /** A rocket that clears its column, and not its row. */
  upright?: boolean;
}

/** The piece in each cell of a square board, in reading order. */
export type Board = readonly Piece[];

export const isFixed = ({ kind }: Piece): boolean => kind === 'crate' || kind === 'none';

export const isSpecial = ({ kind }: Piece): boolean =>
  kind === 'rocket' || kind === 'bomb' || kind === 'rainbow';

/** Swapping these two sets something off, with no line. */
export function goOffTogether(one: Piece, other: Piece): boolean {
  return one.kind === 'rainbow' || other.kind === 'rainbow' || (isSpecial(one) && isSpecial(other));
}
