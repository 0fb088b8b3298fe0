import { answerOf } from '@/lib/games/blanko/gauntletRules';

/** The keys that solve a phrase at the first guess. */
export const keysToWin = (puzzle) => [...answerOf(puzzle), 'Enter'];

/** The actions that fill every blank with these letters, and guess. */
export const guessOf = (letters) => [
  ...[...letters].map((letter, blank) => ({ blank, letter })),
  'guess',
];
