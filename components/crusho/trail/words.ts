import type { LevelWords } from '@/components/table/levelView';
import { stateOf } from '@/lib/engine/round';
import type { CrushoAction } from '@/lib/games/crusho/rules';
import { isDone, movesLeft, type TrailState } from '@/lib/games/crusho/trail/rules';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { pluralize } from '@/lib/engine/format';
import { describeGoals } from './describe';

export const words: LevelWords<TrailState, CrushoAction> = {
  loadHelp: async () => (await import('./help')).help,
  summary(round) {
    const state = stateOf(round);
    const cleared =
      round.deal.stage === STAGES.length ? 'The end of the trail! Cleared' : 'Cleared';
    return isDone(state)
      ? `${cleared} in ${pluralize(state.moves, 'move')}, with ${movesLeft(state)} to spare`
      : `Out of moves, with ${describeGoals(state)} to go`;
  },
};
