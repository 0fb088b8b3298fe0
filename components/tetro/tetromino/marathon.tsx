import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type MarathonAction,
  type MarathonState,
  PREVIEWS,
  ROWS_TO_WIN,
  speedOf,
  tetroMarathon,
} from '@/lib/games/tetro/marathon';
import { REPEATS } from '@/lib/games/tetro/presses';
import { TetrominoPlay } from './TetrominoPlay';
import { MARATHON_INPUTS } from './inputs';
import { sharedView } from './sharedView';
import { marathonWords } from './words';

const VARIATION = { inputs: MARATHON_INPUTS, previews: PREVIEWS, held: { repeat: REPEATS } };

export const marathon: LevelView<MarathonState, MarathonAction, TetroEvent> = {
  ...sharedView(VARIATION, `Clear ${ROWS_TO_WIN} rows`),
  rules: tetroMarathon,
  ...marathonWords,
  Counters: ({ state }) => (
    <>
      <Counter name="Score" width={5}>
        {state.score}
      </Counter>
      <Counter name="Rows" width={6.6} spoken>{`${state.rows} of ${ROWS_TO_WIN}`}</Counter>
      <Counter name="Speed">{speedOf(state)}</Counter>
    </>
  ),
  Play: (props) => <TetrominoPlay {...props} variation={VARIATION} />,
};
