import { useEffect } from 'react';
import type { StoreApi } from 'zustand';
import { statusOf } from '@/lib/engine/round';
import type { Shown } from '@/lib/session/shown';
import { SOUND, useSetting } from '@/lib/stores/settings';
import type { Level } from './level';

/** Sounds each change of the board, if the player has turned sound on. */
export function useSounds(store: Pick<StoreApi<Shown>, 'subscribe'>, level: Level): void {
  const on = useSetting(SOUND);
  useEffect(() => {
    if (!on) return;
    const tones = import('@/components/ui/tones');
    return store.subscribe(({ round, change }, before) => {
      if (!change || change === before.change) return;
      const status = statusOf(round);
      const cues = change.events.map((event) => level.cueFor?.(event));
      const cue = status === 'playing' ? cues.findLast(Boolean) : status;
      if (cue) void tones.then(({ playCue }) => playCue(cue));
    });
  }, [on, store, level]);
}
