import { startRound, stateOf } from '@/lib/engine/round';
import { createSession } from '@/lib/session/session';
import { fakeClock } from './clock';

/** A session with no storage behind it, on a clock that the test moves. */
export function bareSession(game, deal, clock = fakeClock()) {
  const keeper = {
    deal: (_, wanted) => startRound(game, { ...wanted, seed: wanted.seed ?? 99 }, 'test'),
    keep: (round) => round,
    retire() {},
    noteOn() {},
  };
  const session = createSession(game, deal, { clock, keeper, onMoveOn() {} });
  const round = () => session.store.getState().round;
  return { session, clock, round, state: () => stateOf(round()) };
}
