import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { StoreApi } from 'zustand';
import styles from '@/components/effects/effects.module.css';
import { usePlayer } from '@/components/player/context';
import type { BoardState } from '@/lib/session/boardState';
import { useTable } from './context';

/** Lies over a board, and plays the level's effects and sounds for each change of it. */
export const EffectsLayer = memo(function EffectsLayer({
  store,
}: {
  store: Pick<StoreApi<BoardState>, 'subscribe'>;
}): ReactNode {
  const { view } = useTable();
  const player = usePlayer();
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const play = view.effects(layer.current!, player);
    return store.subscribe((state, before) => state.change !== before.change && play(state));
  }, [store, view, player]);

  return <div ref={layer} className={styles.layer} aria-hidden="true" />;
});
