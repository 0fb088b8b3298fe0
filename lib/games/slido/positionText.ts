import type { Parsed } from '@/lib/engine/parsed';
import { isNotation, positionAfter } from './notation';
import { boardOf } from './position';
import { entriesOf } from './spellings';
import type { Goal, Tiles } from './tiles';

const LONGEST_TEXT = 1000;

/**
 * Reads the board that a text shows, as people type or paste it.
 * @param size With `goal`, it gives the solved board from which a text of moves starts.
 */
export function readBoard(text: string, goal?: Goal, size = 3): Parsed<Tiles> {
  if (text.length > LONGEST_TEXT)
    return { problem: 'A position can be at most 1,000 characters long.' };
  if (isNotation(text)) return positionAfter(text, size, goal);
  const entries = entriesOf(text);
  return 'problem' in entries ? entries : boardOf(entries.value);
}
