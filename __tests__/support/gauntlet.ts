import { answerOf } from '@/lib/games/blanko/guessing';

/** The keys that solve a phrase at the first guess. */
export const keysToWin = (question) => [...answerOf(question), 'Enter'];

/** The actions that fill every blank with these letters, and guess. */
export const guessOf = (letters) => [
  ...[...letters].map((letter, blank) => ({ blank, letter })),
  'guess',
];
