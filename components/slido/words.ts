import type { LevelWords } from '@/components/table/levelView';
import { stateOf } from '@/lib/engine/round';
import { type SlidoAction, type SlidoState } from '@/lib/games/slido/classic';
import { towardLast } from '@/lib/games/slido/tiles';
import { pluralize } from '@/lib/engine/format';
import { answerFor, useSolutions } from '@/lib/workers/solutions';

export const words: LevelWords<SlidoState, SlidoAction> = {
  loadHelp: async () => (await import('./help')).help,
  summary(round) {
    const { moves, givenUpAt, first, goal } = stateOf(round);
    if (givenUpAt) return 'Solved for you, so no win';
    const best = answerFor(useSolutions.getState().paths, towardLast(first, goal));
    return `Solved in ${pluralize(moves, 'move')}${best?.proven ? `, shortest ${best.moves.length}` : ''}`;
  },
};
