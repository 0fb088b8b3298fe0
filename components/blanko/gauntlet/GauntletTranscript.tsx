import type { ReactNode } from 'react';
import { stateOf, type Round } from '@/lib/engine/round';
import { pluralize } from '@/lib/engine/format';
import { type GuessingState, isSolved, pointsOf, type Question } from '@/lib/games/blanko/guessing';
import { Transcript, filledIn, type Entry } from '../Transcript';

function entryOf(question: Question): Entry {
  const { phrase, clue, blanks, guesses, clued } = question;
  const outcome = isSolved(question) ? pluralize(pointsOf(question), 'point') : 'not solved';
  return {
    phrase,
    about: `${clue} · ${outcome}${clued ? ', with the clue' : ''}`,
    guesses: guesses.map(({ letters }) => filledIn(phrase, blanks, letters)),
  };
}

/** Lists the phrases that the round reached. */
export function GauntletTranscript({ round }: { round: Round<GuessingState> }): ReactNode {
  const { questions, current } = stateOf(round);
  return <Transcript entries={questions.slice(0, current + 1).map(entryOf)} />;
}
