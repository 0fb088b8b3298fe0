import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type MarathonAction,
  type MarathonState,
  PREVIEWS,
  ROWS_TO_WIN,
  speedOf,
  tetroMarathon,
} from '@/lib/games/tetro/marathon';
import { DeepPlay } from './DeepPlay';
import { MARATHON_INPUTS } from './inputs';
import { deepLevel } from './level';

const VARIATION = { inputs: MARATHON_INPUTS, previews: PREVIEWS };

export const marathon: Level<MarathonState, MarathonAction, TetroEvent> = {
  ...deepLevel(VARIATION, `Clear ${ROWS_TO_WIN} rows`),
  game: tetroMarathon,
  alerts: { won: 'Congrats!', lost: 'Failed' },
  extras: async () => (await import('./extras')).marathon,
  Counters: ({ state }) => (
    <>
      <Counter name="Score" width={5}>
        {state.score}
      </Counter>
      <Counter name="Rows" width={6.6} spoken>{`${state.rows} of ${ROWS_TO_WIN}`}</Counter>
      <Counter name="Speed">{speedOf(state)}</Counter>
    </>
  ),
  Play: (props) => <DeepPlay {...props} variation={VARIATION} />,
};
