import { type Effects, showOf } from '@/components/effects/kit';
import { buzz, scale, sound } from '@/components/effects/sound';
import type { BlankoEvent } from '@/lib/games/blanko/rules';

/** Each blank has a note of its own, so that filling them in plays up a scale. */
export const letterEffects: Effects<unknown, BlankoEvent> = (event, kit) => {
  if (event.kind === 'missed') {
    sound({ pitch: 5, ms: 130, after: 90 }, { pitch: 4, ms: 220, after: 220 });
    return buzz(40, 40, 40);
  }
  const pitch = scale(event.blank);
  if (event.kind === 'erased') return sound({ pitch: pitch - 12, to: pitch - 17, ms: 70 });
  sound({ pitch, ms: 110, wave: 'sine' }, { pitch: pitch + 19, ms: 25, volume: 0.05 });
  buzz(6);
  if (event.kind === 'revealed')
    kit.draw((brush) => brush.burst(brush.spot(event.blank), 'var(--gold)', 8));
};

export const show = showOf(letterEffects);
