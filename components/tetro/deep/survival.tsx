import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type ModernAction,
  type ModernState,
  survivalSpeed,
  tetroSurvival,
} from '@/lib/games/tetro/modern';
import { DeepPlay } from './DeepPlay';
import { deepLevel, MODERN } from './level';
import { useFeat } from './useFeat';

export const survival: Level<ModernState, ModernAction, TetroEvent> = {
  ...deepLevel(MODERN, 'Last as long as you can'),
  game: tetroSurvival,
  extras: async () => (await import('./extras')).survival,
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
    return <DeepPlay {...props} variation={MODERN} message={useFeat(props)} />;
  },
};
