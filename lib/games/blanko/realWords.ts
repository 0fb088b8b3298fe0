import type { Question } from './guessing';

/** The word list is large, so it is loaded apart from the rules. */
export const loadWords = async (): Promise<ReadonlySet<string>> =>
  (await import('./wordList')).COMMON_WORDS;

/** Whether these letters make a phrase of real, common words. A word of the answer is always one. */
export function makesRealWords(
  words: ReadonlySet<string>,
  { phrase, blanks }: Question,
  letters: readonly string[],
): boolean {
  const guessed = [...phrase].map((letter, place) => letters[blanks.indexOf(place)] ?? letter);
  const answer = phrase.split(' ');
  return guessed
    .join('')
    .split(' ')
    .every((word, place) => word === answer[place] || words.has(word));
}
