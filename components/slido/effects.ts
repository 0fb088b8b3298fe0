import { type EventEffects, effectsOf } from '@/components/effects/effects';
import { scale } from '@/components/effects/sound';
import type { SlidoEvent } from '@/lib/games/slido/classic';

/** A tile lands with a wooden tick, and rings its own note if that is its home. */
export const slideEffects: EventEffects<unknown, SlidoEvent> = (event, tools) => {
  if (event.kind !== 'slid') return tools.sound({ pitch: 19, to: 3, ms: 200, wave: 'sine' });
  tools.sound({ pitch: 26, to: 12, ms: 35, wave: 'square', volume: 0.04 }, { pitch: 2, ms: 60 });
  if (event.home)
    tools.sound({ pitch: scale(event.tile % 10), ms: 160, after: 30, wave: 'sine', volume: 0.07 });
  tools.buzz(event.home ? 14 : 6);
};

export const effects = effectsOf(slideEffects);
