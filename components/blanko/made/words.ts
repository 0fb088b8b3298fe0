import { inSentence } from '@/lib/engine/direction';
import { pluralize } from '@/lib/engine/format';
import { type GuessingState, isSolved, type Question, tilesOf } from '@/lib/games/blanko/guessing';
import { GUESSES, isMissed, pointsOf } from '@/lib/games/blanko/made/rules';
import { isMiss } from '@/lib/games/blanko/marks';
import { explainMarks } from '../gauntlet/describe';
import { type Entry, filledIn } from '../Transcript';

/** How the last guess came out, if there is still something to say of it. */
export function describeOutcome({ questions, current }: GuessingState): string | undefined {
  const question = questions.findLast(({ guesses }) => guesses.length > 0);
  if (!question) return;
  const phrase = `“${inSentence(question.phrase)}”`;
  if (isSolved(question)) return `${phrase} is right: ${pluralize(pointsOf(question), 'point')}.`;
  if (question !== questions[current]) return;
  if (isMissed(question)) return `It was ${phrase}.`;
  const left = pluralize(GUESSES - question.guesses.length, 'guess', 'guesses');
  return `Not quite: ${left} left. ${explainMarks(question.guesses.at(-1)!)}`;
}

export function entryOf(question: Question): Entry {
  const { phrase, clue, blanks, guesses } = question;
  const outcome = isSolved(question) ? pluralize(pointsOf(question), 'point') : 'not solved';
  return {
    phrase,
    about: clue ? `${inSentence(clue)} · ${outcome}` : outcome,
    guesses: guesses.map((guess) =>
      isMiss(guess) ? filledIn(tilesOf(question), blanks, guess.letters) : phrase,
    ),
  };
}
