import { effectsOf } from '@/components/effects/effects';
import type { GuessingEvent, GuessingState } from '@/lib/games/blanko/guessing';
import { letterEffects } from '../effects';

export const effects = effectsOf<GuessingState, GuessingEvent>((event, tools, state) => {
  if (event.kind === 'clued') return tools.tune([4, 2]);
  if (event.kind !== 'solved') {
    if (event.kind === 'missed') tools.draw((brush) => brush.thud(6));
    return letterEffects(event, tools, state);
  }
  tools.tune([0, 2, 4].slice(0, Math.max(1, event.points)));
  tools.buzz(20);
  tools.draw((brush) => {
    const board = brush.spot(-1);
    const spot = { ...board, y: board.height * 0.75, width: 0, height: 0 };
    brush.burst(spot, 'var(--gold)', 6 + 4 * event.points);
    // A phrase that is played alone, as a puzzle, scores no points.
    if (event.points > 0 && state.questions.length > 1) brush.float(spot, `+${event.points}`);
  });
});
