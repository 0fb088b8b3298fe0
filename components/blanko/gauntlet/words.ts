import type { LevelWords } from '@/components/table/levelView';
import { stateOf, statusOf, timeOf } from '@/lib/engine/round';
import { clockText } from '@/lib/engine/scores';
import { type GauntletAction, totalOf } from '@/lib/games/blanko/gauntletRules';
import { pluralize } from '@/lib/engine/format';
import { type GuessingState, isSolved, livesOf, pointsOf } from '@/lib/games/blanko/guessing';
import { explainMarks } from './describe';

/** How the last guess came out, if there has been one. */
export function describeOutcome(state: GuessingState): string | undefined {
  const question = state.questions.findLast(({ guesses }) => guesses.length > 0);
  if (!question) return;
  if (isSolved(question))
    return `“${question.phrase}” is right: ${pluralize(pointsOf(question), 'point')}. Its clue: ${question.clue}`;
  if (livesOf(state) === 0) return `No lives left. It was “${question.phrase}”.`;
  const guess = question.guesses.at(-1)!;
  const cost = guess.isFree
    ? 'Not it, but real words, so this miss is free'
    : `Not quite: ${pluralize(livesOf(state), 'life', 'lives')} left`;
  return `${cost}. ${explainMarks(guess)}`;
}

export const words: LevelWords<GuessingState, GauntletAction> = {
  loadHelp: async () => (await import('./help')).help,
  summary(round) {
    const state = stateOf(round);
    const points = pluralize(totalOf(state), 'point');
    return statusOf(round) === 'won'
      ? `${points} in ${clockText(timeOf(round))}, with ${pluralize(livesOf(state), 'life', 'lives')} left`
      : `${points}. The answer was “${state.questions[state.current].phrase}”`;
  },
};
