import { MADE_RULES } from '@/components/made/help';
import type { LevelHelp } from '@/components/table/levelView';

export const help: LevelHelp = {
  basics: [
    'Fill the blanks, and press Guess.',
    'Gold letters are right, and circled ones belong elsewhere.',
    'Each phrase has three guesses.',
  ],
  rules: [
    'A phrase scores 3 points at the first guess, 2 at the second and 1 at the third. After three misses it is shown.',
    'Capitals do not matter, and accents do.',
    'Any points earn a star. 60% of them earn two, and 90% three.',
    ...MADE_RULES,
  ],
};
