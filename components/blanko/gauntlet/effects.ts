import { showOf } from '@/components/effects/kit';
import { buzz, tune } from '@/components/effects/sound';
import type { GauntletEvent, GauntletState } from '@/lib/games/blanko/gauntletRules';
import { letterEffects } from '../effects';

export const show = showOf<GauntletState, GauntletEvent>((event, kit, state) => {
  if (event.kind === 'clued') return tune([4, 2]);
  if (event.kind !== 'solved') {
    if (event.kind === 'missed') kit.draw((brush) => brush.thud(6));
    return letterEffects(event, kit, state);
  }
  tune([0, 2, 4].slice(0, Math.max(1, event.points)));
  buzz(20);
  kit.draw((brush) => {
    const board = brush.spot(-1);
    const spot = { ...board, y: board.height * 0.75, width: 0, height: 0 };
    brush.burst(spot, 'var(--gold)', 6 + 4 * event.points);
    if (event.points > 0) brush.float(spot, `+${event.points}`);
  });
});
