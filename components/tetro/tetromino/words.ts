import type { LevelWords } from '@/components/table/levelView';
import { stateOf, statusOf, timeOf } from '@/lib/engine/round';
import { clockText } from '@/lib/engine/scores';
import { type MarathonState } from '@/lib/games/tetro/marathon';
import { type ModernState, SPRINT_ROWS, survivalSpeed } from '@/lib/games/tetro/modern';
import { pluralize } from '@/lib/engine/format';
import { piecesASecond } from './pace';

export const marathonWords: LevelWords<MarathonState> = {
  loadHelp: async () => (await import('./help')).marathonHelp,
  summary: (round) =>
    `${pluralize(stateOf(round).rows, 'row')} for ${pluralize(stateOf(round).score, 'point')}`,
};

export const sprintWords: LevelWords<ModernState> = {
  loadHelp: async () => (await import('./help')).sprintHelp,
  summary(round) {
    const [state, ms] = [stateOf(round), timeOf(round)];
    const rows = statusOf(round) === 'won' ? '' : `${state.rows} of ${SPRINT_ROWS} rows in `;
    return `${rows}${clockText(ms)}, ${piecesASecond(state, ms)} pieces a second`;
  },
};

export const survivalWords: LevelWords<ModernState> = {
  raceEnds: 'The race ends when your well is full.',
  loadHelp: async () => (await import('./help')).survivalHelp,
  summary(round) {
    const state = stateOf(round);
    return `${pluralize(state.score, 'point')}, ${pluralize(state.rows, 'row')}, speed ${survivalSpeed(state)}`;
  },
};
