import { neighbour, range, sizeOf, swapped } from '@/lib/engine/grid';
import type { Random } from '@/lib/engine/random';
import type { Colour, Swap } from '../board';
import { isInLine, linesOn } from './lines';
import { type Board, goOffTogether, isFixed, type Piece } from './pieces';

/** Some sets of candies have no playable order, and some boards no playable set. */
const TRIES = 200;

export const UNPLAYABLE = 'This board starts with a line, or has no room for a move.';

/** Whether a swap is valid. For speed it changes the board that it is given, and then puts it back. */
function works(board: Piece[], cell: number, other: number): boolean {
  const one = board[cell];
  const two = board[other];
  if (isFixed(one) || isFixed(two)) return false;
  if (goOffTogether(one, two)) return true;
  board[cell] = two;
  board[other] = one;
  const makesLine = isInLine(board, cell) || isInLine(board, other);
  board[cell] = one;
  board[other] = two;
  return makesLine;
}

/** The board after a swap, or null unless it makes a line or sets something off. */
export function afterSwap(board: Board, { cell, direction }: Swap): Board | null {
  const other = neighbour(cell, direction, sizeOf(board));
  if (other === null || cell >= board.length) return null;
  return works([...board], cell, other) ? swapped(board, cell, other) : null;
}

/** Each valid swap once, named from its upper or left candy. With `most`, it stops at that many. */
export function validSwaps(board: Board, most = Infinity): Swap[] {
  const size = sizeOf(board);
  const scratch = [...board];
  const swaps: Swap[] = [];
  for (let cell = 0; cell < board.length && swaps.length < most; cell++) {
    if ((cell + 1) % size > 0 && works(scratch, cell, cell + 1))
      swaps.push({ cell, direction: 'right' });
    if (cell + size < board.length && works(scratch, cell, cell + size))
      swaps.push({ cell, direction: 'down' });
  }
  return swaps;
}

export const hasValidSwap = (board: Board): boolean => validSwaps(board, 1).length > 0;

const isPlayable = (board: Board): boolean => linesOn(board).length === 0 && hasValidSwap(board);

/**
 * Lets the candies fall into the gaps, behind crates and past what is no board, and drops new ones in.
 * `falls` says for each cell how many rows its candy has come.
 */
export function afterFall(
  gapped: readonly (Piece | null)[],
  newCandy: () => Piece,
): { board: Board; falls: number[] } {
  const size = sizeOf(gapped);
  const board = [...gapped] as Piece[];
  const falls: number[] = new Array(gapped.length).fill(0);
  for (let foot = gapped.length - size; foot < gapped.length; foot++) {
    let source = foot;
    for (let cell = foot; cell >= 0; cell -= size) {
      if (gapped[cell] && isFixed(gapped[cell]!)) continue;
      while (source >= 0 && (!gapped[source] || isFixed(gapped[source]!))) source -= size;
      board[cell] = source >= 0 ? gapped[source]! : newCandy();
      falls[cell] = (cell - source) / size;
      source -= size;
    }
  }
  return { board, falls };
}

/** Gives a colour to each candy that lacks one, so that there is no line and at least one swap, if it can. */
export function coloured(
  blank: Board,
  colours: readonly Colour[],
  random: Random,
): Board | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const board = [...blank];
    blank.forEach((piece, cell) => {
      if (piece.colour || piece.kind === 'rainbow' || isFixed(piece)) return;
      for (const colour of random.shuffled(colours)) {
        board[cell] = { ...piece, colour };
        if (!isInLine(board, cell)) return;
      }
    });
    if (isPlayable(board)) return board;
  }
}

/** The same candies in a playable order, or new ones among the same specials if none turns up. */
export function reshuffled(
  board: Board,
  colours: readonly Colour[],
  random: Random,
): Board | undefined {
  const loose = range(board.length).filter((cell) => !isFixed(board[cell]));
  for (let tries = 0; tries < TRIES; tries++) {
    const sources = random.shuffled(loose);
    const shuffled = board.map((piece) => (isFixed(piece) ? piece : board[sources.pop()!]));
    if (isPlayable(shuffled)) return shuffled;
  }
  const blank = board.map((piece) => ({ ...piece, colour: undefined }));
  return coloured(blank, colours, random);
}
