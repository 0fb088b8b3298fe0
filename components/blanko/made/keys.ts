import { isRightToLeft } from '@/lib/engine/direction';
import { type Alphabet, isLatin } from '@/lib/games/blanko/made/alphabet';
import { QWERTY } from '../gauntlet/Keyboard';

const KEYS_IN_A_ROW = 11;
const KEYS_IN_THE_LAST_ROW = 7;
const MOST_ROWS = 4;

/** The rows of a keyboard for an alphabet. There are none if it is too large. */
export function keysOf({ letters, locale }: Alphabet): string[][] | undefined {
  const sorted = letters.toSorted(new Intl.Collator(locale).compare);
  if (letters.every(isLatin)) {
    const others = sorted.filter((letter) => !QWERTY.flat().includes(letter));
    if (others.length > KEYS_IN_A_ROW) return;
    return others.length > 0 ? [others, ...QWERTY] : QWERTY;
  }

  const last = sorted.splice(-Math.min(KEYS_IN_THE_LAST_ROW, Math.ceil(sorted.length / 3)));
  const count = Math.ceil(sorted.length / KEYS_IN_A_ROW);
  if (count >= MOST_ROWS) return;
  const width = Math.ceil(sorted.length / count);
  const rows = Array.from({ length: count }, (_, row) =>
    sorted.slice(row * width, (row + 1) * width),
  );
  return [...rows, last].map((row) => (isRightToLeft(row.join('')) ? row.toReversed() : row));
}
