import { useState } from 'react';
import { useSetting } from '@/components/player/context';
import { NUMBERS } from '@/lib/games/slido/manifest';
import type { SlideMark } from '@/lib/games/slido/method/reasons';
import type { SlidoState } from '@/lib/games/slido/classic';
import { notify } from '@/lib/page/notices';

/** A hint belongs to one state, and shows only while that state does. */
export interface Hint {
  mark?: SlideMark;
  words?: string;
  ask(): void;
}

/** The next move of the method that people use, with its reason. */
export function useMethodHint(state: SlidoState): Hint {
  const hasNumbers = useSetting(NUMBERS);
  const [given, setGiven] = useState<Omit<Hint, 'ask'> & { on: SlidoState }>();

  async function give(): Promise<void> {
    const { hintFor } = await import('@/lib/games/slido/method/reasons');
    setGiven({ ...hintFor(state.tiles, hasNumbers), on: state });
  }
  return {
    ...(given?.on === state && given),
    ask: () => void give().catch(() => notify('unloaded')),
  };
}
