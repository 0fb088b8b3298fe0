import phrases from './phrases.json';
import { blankoLevel, type Phrase } from './rules';

/**
 * Seeds name only this many phrases, from the top of the list, so that adding to its end changes
 * no deal. Never raise it: docs/architecture.md says how a longer list is put into play.
 */
const DEALT = 420;

export const blankoPhrasebook = blankoLevel({
  level: 'phrasebook',
  phrases: phrases.slice(0, DEALT).map(([text, clue]): Phrase => [text, clue]),
  blankCount: 5,
  cycle: DEALT,
});
