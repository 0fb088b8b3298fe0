import type { Parsed } from '@/lib/engine/parsed';
import { BLANK, isSolvable, isSolved, type Tiles } from './tiles';

const LONGEST_TEXT = 1000;
const COUNTS = [9, 16, 25];
const SEPARATORS = /[\s,;/\\|()[\]{}"'“”‘’\p{Cf}]+/u;
/** Word processors and phones turn a hyphen into a dash. */
const BLANK_MARK = /^(_+|[x×–—−-])$/;

function wordsOf(text: string): string[] {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\.\s*$/, '')
    .split(SEPARATORS)
    .filter(Boolean);
  // A 3×3 needs no separators between its tiles: `867254301`, or `867/254/301`.
  const characters = [...words.join('')];
  return characters.length === 9 && [1, 3].includes(words.length) ? characters : words;
}

/** Reads a position as people type or paste it, row by row. */
export function readPosition(text: string): Parsed<Tiles> {
  if (text.length > LONGEST_TEXT)
    return { problem: 'A position can be at most 1,000 characters long.' };

  const words = wordsOf(text);
  const stranger = words.find((word) => !/^\d+$/.test(word) && !BLANK_MARK.test(word));
  if (stranger)
    return { problem: `“${stranger.slice(0, 12)}” is neither a tile number nor a blank.` };
  const count = words.length;
  if (!COUNTS.includes(count)) {
    return {
      problem: `A position needs 9, 16 or 25 entries, counting the blank. This has ${count}.`,
    };
  }

  const tiles = words.map((word) =>
    BLANK_MARK.test(word) || Number(word) === count ? BLANK : Number(word),
  );
  const tooHigh = tiles.find((tile) => tile > count);
  if (tooHigh) return { problem: `There is no tile ${tooHigh}: these go from 1 to ${count - 1}.` };
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) !== cell);
  if (repeated !== undefined) {
    const name = (tile: number): string => (tile === BLANK ? 'the blank' : `tile ${tile}`);
    const missing = tiles.findIndex((_, tile) => !tiles.includes(tile));
    return { problem: `This position repeats ${name(repeated)}, and ${name(missing)} is missing.` };
  }

  if (!isSolvable(tiles)) {
    return {
      problem: 'This position is unsolvable: no slides can sort it. Check for two exchanged tiles.',
    };
  }
  return isSolved(tiles) ? { problem: 'This position is already solved.' } : { value: tiles };
}

/** Whether a text has as many entries as a board, be they right or wrong. */
export function isWhole(text: string): boolean {
  return COUNTS.includes(wordsOf(text).length);
}
