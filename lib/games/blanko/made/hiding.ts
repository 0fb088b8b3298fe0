import { hashOf } from '@/lib/engine/daily';
import { charactersOf } from '@/lib/engine/names';
import { randomFromSeed } from '@/lib/engine/random';
import { letterPlaces } from '../guessing';
import type { Listed } from './list';
import type { MadePhrase } from './rules';

/**
 * Hides some letters of a phrase, the same ones each time. One is left to go by, unless all are
 * asked for, as in a dictation, or there is only one.
 */
export function withHidden({ phrase, clue }: Listed, count: number | 'all'): MadePhrase {
  const tiles = charactersOf(phrase);
  const letters = randomFromSeed(hashOf(phrase)).shuffled(letterPlaces(tiles));
  const hidden =
    count === 'all' ? letters : letters.slice(0, Math.min(count, letters.length - 1) || 1);
  return [tiles.length === [...phrase].length ? phrase : tiles, clue, hidden.sort((a, b) => a - b)];
}
