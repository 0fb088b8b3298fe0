import type { Parsed } from '@/lib/engine/parsed';
import { entriesOf, GAP } from './spellings';
import { BLANK, type Goal, isSolvable, isSolved, type Tiles, towardLast } from './tiles';

const LONGEST_TEXT = 1000;
const COUNTS = [9, 16, 25];

/** Reads the board that a text shows, whether or not it can be solved. */
export function readBoard(text: string): Parsed<Tiles> {
  if (text.length > LONGEST_TEXT)
    return { problem: 'A position can be at most 1,000 characters long.' };
  const entries = entriesOf(text);
  if ('problem' in entries) return entries;
  const count = entries.value.length;
  if (!COUNTS.includes(count))
    return {
      problem: `A position needs 9, 16 or 25 entries, counting the blank. This has ${count}.`,
    };

  const tiles = entries.value.map((entry) => (entry === GAP || entry === count ? BLANK : entry));
  const tooHigh = tiles.find((tile) => tile > count);
  if (tooHigh) return { problem: `There is no tile ${tooHigh}: these go from 1 to ${count - 1}.` };
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) !== cell);
  if (repeated === undefined) return { value: tiles };
  const name = (tile: number): string => (tile === BLANK ? 'the blank' : `tile ${tile}`);
  const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
  return { problem: `This position repeats ${name(repeated)}, and ${name(missing)} is missing.` };
}

/** Reads a position as people type or paste it, row by row. */
export function readPosition(text: string, goal?: Goal): Parsed<Tiles> {
  const board = readBoard(text);
  if ('problem' in board) return board;
  const [asked, other] =
    goal === 'first' ? (['first', 'last'] as const) : (['last', 'first'] as const);
  const tiles = towardLast(board.value, asked);
  if (isSolvable(tiles))
    return isSolved(tiles) ? { problem: 'This position is already solved.' } : board;
  const advice = isSolvable(towardLast(board.value, other))
    ? `It can be solved with the gap ${other}.`
    : 'Check for two exchanged tiles.';
  return { problem: `This position is unsolvable with the gap ${asked}. ${advice}` };
}

/** Whether a text has as many entries as a board, be they right or wrong. */
export function isWhole(text: string): boolean {
  const entries = entriesOf(text);
  return 'value' in entries && COUNTS.includes(entries.value.length);
}
