/** What a guess says of one letter: it is right, it belongs in another open blank, or in none. */
export type Mark = 'right' | 'elsewhere' | 'absent';

export interface Guess {
  /** One for each blank, those that were already locked included. */
  letters: readonly string[];
  marks: readonly Mark[];
  /** It was wrong, but was made of real words, and cost nothing. */
  isFree?: true;
}

/** Marks from the left, so that a letter is never marked more often than it is still missing. */
export function marksFor(answer: readonly string[], letters: readonly string[]): Mark[] {
  const missing = answer.filter((letter, blank) => letter !== letters[blank]);
  return letters.map((letter, blank) => {
    if (letter === answer[blank]) return 'right';
    if (!missing.includes(letter)) return 'absent';
    missing.splice(missing.indexOf(letter), 1);
    return 'elsewhere';
  });
}

export function isMiss({ marks }: Guess): boolean {
  return marks.some((mark) => mark !== 'right');
}

export const isCostly = (guess: Guess): boolean => isMiss(guess) && !guess.isFree;

/** What the guesses show of a letter. It is `elsewhere` for as long as one is known to be missing. */
export function knownOf(guesses: readonly Guess[], letter: string): Mark | undefined {
  const marksOfLetter = guesses.map(({ letters, marks }) =>
    marks.filter((_, blank) => letters[blank] === letter),
  );
  const placed = marksOfLetter.at(-1)?.filter((mark) => mark === 'right').length ?? 0;
  if (marksOfLetter.some((marks) => marks.filter((mark) => mark !== 'absent').length > placed))
    return 'elsewhere';
  if (placed > 0) return 'right';
  return marksOfLetter.flat().length > 0 ? 'absent' : undefined;
}
