import { useEffect } from 'react';
import type { Cue } from '@/components/ui/tones';
import { type Round, stateOf, statusOf } from '@/lib/engine/round';
import type { Change, Session } from '@/lib/stores/session';
import { useSetting } from '@/lib/stores/settings';

function cueFor(round: Round, { from, action }: Change): Cue | null {
  const { game } = round;
  const status = statusOf(round);
  if (status !== 'playing') return status;
  if (action === undefined || !game.isAutomatic?.(action)) return 'move';
  return game.score?.(stateOf(round)) === game.score?.(from) ? null : 'score';
}

/** Sounds each change of the board, if the player has turned sound on. */
export function useSounds({ store }: Session): void {
  const on = useSetting('sound');
  useEffect(() => {
    if (!on) return;
    const tones = import('@/components/ui/tones');
    return store.subscribe(({ round, replay, change }, before) => {
      const cue = change && change !== before.change && cueFor(replay ?? round, change);
      if (cue) void tones.then(({ playCue }) => playCue(cue));
    });
  }, [on, store]);
}
