// Checks a position that came from outside.
import type { Parsed } from '@/lib/engine/parsed';
import { BLANK, type Goal, isSolvable, isSolved, type Tiles, towardLast } from './tiles';

/** The board that these numbers make, whether or not it can be solved. The highest may stand for the blank. */
export function boardOf(numbers: readonly number[], counts = [9, 16, 25]): Parsed<Tiles> {
  const count = numbers.length;
  if (!counts.includes(count))
    return {
      problem: `A position needs 9, 16 or 25 entries, counting the blank. This has ${count}.`,
    };

  const tiles = numbers.map((number) => (number === count ? BLANK : number));
  const tooHigh = tiles.find((tile) => tile > count);
  if (tooHigh) return { problem: `There is no tile ${tooHigh}: these go from 1 to ${count - 1}.` };
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
  if (missing < 0) return { value: tiles };
  const name = (tile?: number): string => (tile === BLANK ? 'the blank' : `tile ${tile}`);
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) !== cell);
  return { problem: `This position repeats ${name(repeated)}, and ${name(missing)} is missing.` };
}

/** The board, if it is not yet solved, and possible to solve. */
export function playableBoard(board: Parsed<Tiles>, goal?: Goal): Parsed<Tiles> {
  if ('problem' in board) return board;
  const [asked, other] =
    goal === 'first' ? (['first', 'last'] as const) : (['last', 'first'] as const);
  const tiles = towardLast(board.value, asked);
  if (isSolvable(tiles))
    return isSolved(tiles) ? { problem: 'This position is already solved.' } : board;
  const advice = isSolvable(towardLast(board.value, other))
    ? ` If there are none, it can be solved with the gap ${other}.`
    : '';
  return {
    problem: `This position is unsolvable with the gap ${asked}. Look for two exchanged tiles.${advice}`,
  };
}
