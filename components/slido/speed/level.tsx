import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import { ByDevice } from '@/components/ui/ByDevice';
import {
  slidoSpeed,
  type SpeedAction,
  type SpeedEvent,
  type SpeedState,
} from '@/lib/games/slido/speed';
import { INPUTS } from './inputs';
import { SpeedBoard } from './SpeedBoard';
import { SpeedPlay } from './SpeedPlay';

export const speed: Level<SpeedState, SpeedAction, SpeedEvent> = {
  game: slidoSpeed,
  instruction: (
    <ByDevice
      touch="Tap or trace to put the numbers in order."
      keys="Put the numbers in order. Space deals again."
    />
  ),
  inputs: () => INPUTS,
  aspect: 1,
  extras: async () => (await import('./extras')).extras,
  show: async () => (await import('./effects')).show,
  Board: SpeedBoard,
  Counters: ({ state, time }) => (
    <>
      <Counter name="Time" width={7}>
        {time}
      </Counter>
      <Counter name="Moves" width={4}>
        {state.moves}
      </Counter>
    </>
  ),
  Play: SpeedPlay,
};
