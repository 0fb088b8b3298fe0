import { type Effects, showOf } from '@/components/effects/kit';
import { buzz, scale, sound } from '@/components/effects/sound';
import type { SlidoEvent } from '@/lib/games/slido/classic';

/** A tile lands with a wooden tick, and rings its own note if that is its home. */
export const effects: Effects<unknown, SlidoEvent> = (event) => {
  if (event.kind !== 'slid') return sound({ pitch: 19, to: 3, ms: 200, wave: 'sine' });
  sound({ pitch: 26, to: 12, ms: 35, wave: 'square', volume: 0.04 }, { pitch: 2, ms: 60 });
  if (event.home)
    sound({ pitch: scale(event.tile % 10), ms: 160, after: 30, wave: 'sine', volume: 0.07 });
  buzz(event.home ? 14 : 6);
};

export const show = showOf(effects);
