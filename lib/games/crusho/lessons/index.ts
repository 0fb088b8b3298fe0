import type { Lesson } from '@/lib/engine/lesson';
import bomb from './bomb.json';
import crates from './crates.json';
import frost from './frost.json';
import pairs from './pairs.json';
import playLow from './play-low.json';
import rainbow from './rainbow.json';
import rocket from './rocket.json';
import twoSwaps from './two-swaps.json';

export const LESSONS: readonly Lesson[] = [
  playLow,
  rocket,
  bomb,
  rainbow,
  pairs,
  frost,
  crates,
  twoSwaps,
];
