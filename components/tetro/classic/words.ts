import type { LevelWords } from '@/components/table/levelView';
import { scoreOf, stateOf, statusOf } from '@/lib/engine/round';
import { clockText } from '@/lib/engine/scores';
import {
  type ClassicAction,
  type ClassicState,
  countFullRows,
  ROWS_TO_WIN,
} from '@/lib/games/tetro/classic';

export const words: LevelWords<ClassicState, ClassicAction> = {
  loadHelp: async () => (await import('./help')).help,
  summary: (round) =>
    statusOf(round) === 'won'
      ? `Five rows in ${clockText(scoreOf(round))}`
      : `Over the line, with ${countFullRows(stateOf(round))} of ${ROWS_TO_WIN} rows`,
};
