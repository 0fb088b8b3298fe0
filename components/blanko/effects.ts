import { type EventEffects, effectsOf } from '@/components/effects/effects';
import { scale } from '@/components/effects/sound';
import type { BlankoEvent } from '@/lib/games/blanko/rules';

/** Each blank has a note of its own, so that filling them in plays up a scale. */
export const letterEffects: EventEffects<unknown, BlankoEvent> = (event, tools) => {
  if (event.kind === 'missed') {
    tools.sound({ pitch: 5, ms: 130, after: 90 }, { pitch: 4, ms: 220, after: 220 });
    return tools.buzz(40, 40, 40);
  }
  const pitch = scale(event.blank);
  if (event.kind === 'erased') return tools.sound({ pitch: pitch - 12, to: pitch - 17, ms: 70 });
  tools.sound({ pitch, ms: 110, wave: 'sine' }, { pitch: pitch + 19, ms: 25, volume: 0.05 });
  tools.buzz(6);
  if (event.kind === 'revealed')
    tools.draw((brush) => brush.burst(brush.spot(event.blank), 'var(--gold)', 8));
};

export const effects = effectsOf(letterEffects);
