import { Counter } from '@/components/table/Counter';
import type { Level } from '@/components/table/level';
import { ByDevice } from '@/components/ui/ByDevice';
import {
  slidoDealt,
  type SlidoAction,
  type SlidoEvent,
  type SlidoState,
} from '@/lib/games/slido/classic';
import { countInPlace, towardLast } from '@/lib/games/slido/tiles';
import { SLIDES } from './inputs';
import { SlidoBoard } from './SlidoBoard';
import { SlidoPlay } from './SlidoPlay';

export const classic: Level<SlidoState, SlidoAction, SlidoEvent> = {
  game: slidoDealt,
  gameFor: (params) =>
    params.has('tiles') && import('@/lib/games/slido/rules').then(({ slido }) => slido),
  instruction: (
    <ByDevice
      touch="Tap tiles into the gap to mend the picture."
      keys="Click tiles into the gap to mend the picture."
    />
  ),
  inputs: () => SLIDES,
  alerts: { won: 'Correct!' },
  aspect: 1,
  extras: async () => (await import('./extras')).extras,
  show: async () => (await import('./effects')).show,
  Board: SlidoBoard,
  Counters: ({ state: { moves, tiles, goal } }) => (
    <>
      <Counter name="Moves">{moves}</Counter>
      <Counter name="In place" width={tiles.length > 9 ? 6.6 : 5}>
        {`${countInPlace(towardLast(tiles, goal))} of ${tiles.length - 1}`}
      </Counter>
    </>
  ),
  Play: SlidoPlay,
};
