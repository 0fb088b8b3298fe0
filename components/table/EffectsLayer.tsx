import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { StoreApi } from 'zustand';
import { painted } from '@/components/ui/drawing';
import { fetchPart } from '@/components/ui/useLazy';
import { stateOf, statusOf } from '@/lib/engine/round';
import type { Shown } from '@/lib/session/shown';
import { getSetting, SOUND } from '@/lib/stores/settings';
import { useTable } from './context';
import { loadKit, loadResult } from './parts';
import styles from './Stage.module.css';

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
    let loading: Promise<Player> | undefined;
    let player: Player | undefined;
    async function load(): Promise<Player> {
      void fetchPart(loadResult);
      const [kits, extras] = await Promise.all([fetchPart(loadKit), fetchPart(level.extras)]);
      const kit = kits?.kitFor(element);
      return (player = ({ round, change }) => {
        if (!kit || !change) return;
        for (const event of change.events) extras?.effects?.(event, kit, stateOf(round));
        if (change.events.length > 0) kit.ending(statusOf(round));
      });
    }
    // They load once the first move has been drawn, unless that move is to be heard.
    if (getSetting(SOUND)) loading = load();
    return store.subscribe((shown, before) => {
      if (!shown.change || shown.change === before.change) return;
      if (player) player(shown);
      else void (loading ??= painted().then(load)).then((play) => play(shown));
    });
  }, [store, level]);

  return <div ref={layer} className={styles.effects} aria-hidden="true" />;
});
