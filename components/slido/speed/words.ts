import type { LevelWords } from '@/components/table/levelView';
import { stateOf, statusOf, timeOf } from '@/lib/engine/round';
import { clockText } from '@/lib/engine/scores';
import { type SpeedAction, type SpeedState } from '@/lib/games/slido/speed';
import { pluralize } from '@/lib/engine/format';

export const words: LevelWords<SpeedState, SpeedAction> = {
  loadHelp: async () => (await import('./help')).help,
  summary(round) {
    const [time, moves] = [clockText(timeOf(round)), pluralize(stateOf(round).moves, 'move')];
    return statusOf(round) === 'won' ? `${time}, in ${moves}` : `Given up after ${moves}`;
  },
};
