import type { Effects } from '@/components/effects/kit';
import { buzz, scale, sound } from '@/components/effects/sound';
import type { Extras } from '@/components/table/level';
import { scoreOf } from '@/lib/engine/round';
import type { Grades } from '@/lib/engine/stars';
import {
  type BlankoAction,
  type BlankoEvent,
  type BlankoState,
  isRight,
} from '@/lib/games/blanko/rules';
import { timeText } from '@/lib/games/words';
import { Account, filledIn } from './Account';

/** Each blank has a note of its own, so that filling them in plays up a scale. */
export const letterEffects: Effects<unknown, BlankoEvent> = (event, kit) => {
  if (event.kind === 'missed') {
    sound({ pitch: 5, ms: 130, after: 90 }, { pitch: 4, ms: 220, after: 220 });
    return buzz(40, 40, 40);
  }
  const pitch = scale(event.blank);
  if (event.kind === 'erased') return sound({ pitch: pitch - 12, to: pitch - 17, ms: 70 });
  sound({ pitch, ms: 110, wave: 'sine' }, { pitch: pitch + 19, ms: 25, volume: 0.05 });
  buzz(6);
  if (event.kind === 'revealed')
    kit.draw((brush) => brush.burst(brush.spot(event.blank), 'var(--gold)', 8));
};

export function extrasFor([two, three]: Grades): Extras<BlankoState, BlankoAction, BlankoEvent> {
  return {
    help: [
      'Some letters of a phrase are missing. Read the clue and fill in every blank to win.',
      'Capitals and small letters count the same. You can paste the letters, or the whole phrase.',
      'Hint reveals one letter, once a round. A win after a hint counts, but sets no record.',
      `A win earns a star, two within ${two / 1000} seconds, and three within ${three / 1000}.`,
    ],
    summary: (round) => `“${round.start.phrase}” in ${timeText(scoreOf(round))}`,
    effects: letterEffects,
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
