import { DIRECTIONS, neighbour, OPPOSITE, sizeOf } from '@/lib/engine/grid';
import { COLOURS, type Swap } from '../board';
import type { Hint } from '../hints';
import { validSwaps } from './board';
import { crushed, hasPair, type Position } from './crush';
import { linesOn } from './lines';
import { isSpecial, type Piece } from './pieces';
import { isDone, withSwap } from './rules';

// What things are worth, in candies that a goal asks for. A daily's deal depends on these.
const WORTH = {
  win: 1000,
  crate: 2,
  frost: 1.2,
  /** More for each side of a frosted cell from which no line can come. */
  edge: 0.6,
  rocket: 3.5,
  bomb: 3.5,
  rainbow: 9,
  /** Two specials side by side. */
  pair: 5,
  /** Any crushed candy is worth a little, as it brings new ones. */
  stir: 0.08,
};

/** A candy that has yet to drop in, and so lines up with nothing. */
const UNSEEN: Piece = { kind: 'candy' };

/** A position's worth: the specials on the board, less the goals that are still to be met. */
function worthOf({ board, frost, left }: Position): number {
  const size = sizeOf(board);
  let worth = -WORTH.crate * (left.crates ?? 0);
  for (const colour of COLOURS) worth -= left[colour] ?? 0;
  for (let cell = 0; cell < board.length; cell++) {
    const piece = board[cell];
    const special = isSpecial(piece);
    if (!special && frost[cell] === 0) continue;
    worth += (special ? WORTH[piece.kind as 'rocket'] : 0) - WORTH.frost * frost[cell];
    for (const direction of DIRECTIONS) {
      const beside = neighbour(cell, direction, size);
      if (beside === null || board[beside].kind === 'none') worth -= WORTH.edge * frost[cell];
      else if (special && beside > cell && isSpecial(board[beside])) worth += WORTH.pair;
    }
  }
  return worth;
}

/** What a valid swap is sure to lead to, and how many cells it clears on the way. */
export function foreseen(position: Position, swap: Swap): { after: Position; cleared: number } {
  let after = withSwap(position, swap)!;
  let cleared = 0;
  for (let next; (next = crushed(after, () => UNSEEN)); after = next.after)
    cleared += next.crush.cells.length;
  return { after, cleared };
}

/** How much a valid swap does for the goals, going only by the candies in view. */
function gain(position: Position, swap: Swap, worthBefore: number): number {
  const { after, cleared } = foreseen(position, swap);
  return isDone(after) ? WORTH.win : worthOf(after) - worthBefore + WORTH.stir * cleared;
}

/** The swap that scores most. `noise` is added to each score, for a player who is not always right. */
export function bestSwap(position: Position, noise = (): number => 0): Swap {
  const before = worthOf(position);
  const swaps = validSwaps(position.board);
  const scores = swaps.map((swap) => gain(position, swap, before) + noise());
  return swaps[scores.indexOf(Math.max(...scores))];
}

/** A swap, or else the best one, named from a candy that it puts in a line, with the candies that it brings together. */
export function hintFor(position: Position, swap = bestSwap(position)): Hint {
  const after = withSwap(position, swap)!;
  const [to, from] = after.swapped;
  if (hasPair(after)) return { ...swap, cells: after.swapped };
  const through = (cell: number): number[] =>
    linesOn(after.board)
      .filter((line) => line.includes(cell))
      .flat();
  const [cell, target] = through(to).length >= through(from).length ? [from, to] : [to, from];
  return {
    cell,
    direction: cell === from ? swap.direction : OPPOSITE[swap.direction],
    cells: [cell, ...through(target).filter((mate) => mate !== target)],
  };
}
