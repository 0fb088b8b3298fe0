import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { StoreApi } from 'zustand';
import styles from '@/components/effects/effects.module.css';
import { painted } from '@/components/ui/drawing';
import { fetchPart } from '@/components/ui/useLazy';
import type { Shown } from '@/lib/session/shown';
import { getSetting, SOUND } from '@/lib/stores/settings';
import { useTable } from './context';

type Player = (shown: Shown) => void;

/** Lies over a board, and plays the level's sights and sounds for each change of it. */
export const EffectsLayer = memo(function EffectsLayer({
  store,
}: {
  store: Pick<StoreApi<Shown>, 'subscribe'>;
}): ReactNode {
  const { level } = useTable();
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = layer.current!;
    let loading: Promise<unknown> | undefined;
    let player: Player | undefined;
    let missed: Shown | undefined;
    async function load(): Promise<void> {
      player = (await fetchPart(level.show))(element);
      if (missed) player(missed);
    }
    // They load once the first move has been drawn, unless that move is to be heard.
    if (getSetting(SOUND)) loading = load();
    return store.subscribe((shown, before) => {
      if (!shown.change || shown.change === before.change) return;
      if (player) return player(shown);
      missed = shown;
      loading ??= painted().then(load);
    });
  }, [store, level]);

  return <div ref={layer} className={styles.layer} aria-hidden="true" />;
});
