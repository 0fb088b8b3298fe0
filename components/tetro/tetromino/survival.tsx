import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type ModernAction,
  type ModernState,
  survivalSpeed,
  tetroSurvival,
} from '@/lib/games/tetro/modern';
import { TetrominoPlay } from './TetrominoPlay';
import { sharedView, MODERN } from './sharedView';
import { useFeat } from './useFeat';
import { survivalWords } from './words';

export const survival: LevelView<ModernState, ModernAction, TetroEvent> = {
  ...sharedView(MODERN, 'Last as long as you can'),
  rules: tetroSurvival,
  ...survivalWords,
  Counters: ({ state }) => (
    <>
      <Counter name="Score" width={7}>
        {state.score}
      </Counter>
      <Counter name="Rows" width={3}>
        {state.rows}
      </Counter>
      <Counter name="Speed" spoken>
        {survivalSpeed(state)}
      </Counter>
    </>
  ),
  Play: function SurvivalPlay(props) {
    return <TetrominoPlay {...props} variation={MODERN} message={useFeat(props)} />;
  },
};
