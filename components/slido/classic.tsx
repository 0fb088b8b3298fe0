import { Suspense } from 'react';
import { EmptyTable } from '@/components/address/EmptyTable';
import { Counter } from '@/components/table/Counter';
import type { LevelView } from '@/components/table/levelView';
import { ByDevice } from '@/components/ui/ByDevice';
import { lazyPart } from '@/components/ui/lazyPart';
import {
  slido,
  type SlidoAction,
  type SlidoEvent,
  type SlidoState,
} from '@/lib/games/slido/classic';
import { countInPlace, towardLast } from '@/lib/games/slido/tiles';
import { effects } from './effects';
import { SLIDES } from './inputs';
import { PhotoNote } from './PhotoNote';
import { respell } from './respell';
import { SlidoBoard } from './SlidoBoard';
import { DealtPlay } from './SlidoPlay';
import styles from './SlidoPlay.module.css';
import { words } from './words';

const TypedPlay = lazyPart(async () => (await import('./TypedPlay')).TypedPlay);

export const classic: LevelView<SlidoState, SlidoAction, SlidoEvent> = {
  rules: slido,
  instruction: (
    <ByDevice
      touch="Tap tiles into the gap to mend the picture."
      keys="Click tiles into the gap to mend the picture."
    />
  ),
  inputs: () => SLIDES,
  aspect: 1,
  ...words,
  effects,
  layout: { className: styles.table },
  Board: SlidoBoard,
  Counters: ({ state: { moves, tiles, goal } }) => (
    <>
      <Counter name="Moves">{moves}</Counter>
      <Counter name="In place" width={tiles.length > 9 ? 6.6 : 5}>
        {`${countInPlace(towardLast(tiles, goal))} of ${tiles.length - 1}`}
      </Counter>
    </>
  ),
  Play: (props) =>
    props.round.deal.tiles ? (
      <Suspense fallback={<EmptyTable view={classic} />}>
        <TypedPlay {...props} />
      </Suspense>
    ) : (
      <DealtPlay {...props} />
    ),
  respell,
  ShareNote: PhotoNote,
  MenuItems: lazyPart(async () => (await import('./MenuItems')).MenuItems),
};
