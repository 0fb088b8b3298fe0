import type { Extras } from '@/components/table/level';
import { scoreOf } from '@/lib/engine/round';
import type { Grades } from '@/lib/engine/stars';
import { type BlankoAction, type BlankoState, isRight } from '@/lib/games/blanko/rules';
import { timeText } from '@/lib/games/words';
import { Account, filledIn } from './Account';

export function extrasFor([two, three]: Grades): Extras<BlankoState, BlankoAction> {
  return {
    help: [
      'Some letters of a phrase are missing. Read the clue and fill in every blank to win.',
      'Capitals and small letters count the same. You can paste the letters, or the whole phrase.',
      'Hint reveals one letter, once a round. A win after a hint counts, but sets no record.',
      `A win earns a star, two within ${two / 1000} seconds, and three within ${three / 1000}.`,
    ],
    summary: (round) => `“${round.start.phrase}” in ${timeText(scoreOf(round))}`,
    course: {
      progress: (state) =>
        state.blanks.filter((_, blank) => isRight(state, blank)).length / state.blanks.length,
    },
    Account({ round }) {
      const { phrase, clue, blanks } = round.start;
      const guesses = round.steps
        .filter(({ state }) => state.letters.every(Boolean))
        .map(({ state }) => filledIn(phrase, blanks, state.letters));
      return <Account entries={[{ phrase, about: clue, guesses }]} />;
    },
  };
}
