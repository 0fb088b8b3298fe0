import { startRound, stateOf } from '@/lib/engine/round';
import { practiceSeat } from '@/lib/session/seat';
import { createSession } from '@/lib/session/session';
import { fakeClock } from './clock';

/** A session with no storage behind it, on a clock that the test moves. */
export function bareSession(game, deal, clock = fakeClock()) {
  const seat = (wanted) =>
    practiceSeat(startRound(game, { ...wanted, seed: wanted.seed ?? 99 }, 'test'));
  const session = createSession(seat(deal), { clock, keeper: { deal: seat }, onMoveOn() {} });
  const round = () => session.store.getState().round;
  return { session, clock, round, state: () => stateOf(round()) };
}
