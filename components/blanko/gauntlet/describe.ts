import { type GuessingState, isLocked, type Question, tilesOf } from '@/lib/games/blanko/guessing';
import type { Guess, Mark } from '@/lib/games/blanko/marks';
import { spelledOut } from '../spelling';

export const MARK_WORDS: Record<Mark, string> = {
  right: 'right',
  elsewhere: 'belongs elsewhere',
  absent: 'absent',
};

/** A guess letter by letter, for a screen reader. */
export function describeGuess({ blanks }: Question, { letters, marks }: Guess): string {
  return blanks
    .map((place, blank) => `Letter ${place + 1}, ${letters[blank]}: ${MARK_WORDS[marks[blank]]}.`)
    .join(' ');
}

/** The phrase as far as it is known, for a screen reader. */
export function describePhrase({ questions, current }: GuessingState): string {
  const question = questions[current];
  const open = question.blanks.filter((_, blank) => !isLocked(question, blank));
  const which = questions.length > 1 ? ` ${current + 1} of ${questions.length}` : '';
  return `Phrase${which}: ${spelledOut(tilesOf(question), open)}.`;
}

export function explainMarks({ marks }: Guess): string {
  return marks.includes('elsewhere')
    ? 'Circled letters go elsewhere.'
    : 'Crossed-out letters are absent.';
}
