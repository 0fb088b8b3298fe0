import { MousePointer2 } from 'lucide-react';
import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { ByDevice } from '@/components/ui/ByDevice';
import { lazyPart } from '@/components/ui/lazyPart';
import { Toggle } from '@/components/ui/Toggle';
import { HOVER } from '@/lib/games/slido/manifest';
import {
  slidoSpeed,
  type SpeedAction,
  type SpeedEvent,
  type SpeedState,
} from '@/lib/games/slido/speed';
import { effects } from './effects';
import { INPUTS } from './inputs';
import { SpeedBoard } from './SpeedBoard';
import { SpeedPlay } from './SpeedPlay';
import styles from './SpeedPlay.module.css';
import { words } from './words';

export const speed: LevelView<SpeedState, SpeedAction, SpeedEvent> = {
  rules: slidoSpeed,
  instruction: (
    <ByDevice
      touch="Tap or trace to put the numbers in order."
      keys="Put the numbers in order. Space deals again."
    />
  ),
  inputs: () => INPUTS,
  aspect: 1,
  ...words,
  effects,
  layout: { className: styles.table },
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
  Card: lazyPart(async () => (await import('./SpeedCard')).SpeedCard),
  MenuItems: () =>
    matchMedia('(any-hover: none)').matches ? null : (
      <MenuPage name="Options" icon={MousePointer2}>
        <Toggle setting={HOVER} label="Slide by hovering with the mouse" />
      </MenuPage>
    ),
};
