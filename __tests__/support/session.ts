import { startRound, stateOf } from '@/lib/engine/round';
import { practiceSaver } from '@/lib/session/saver';
import { createSession } from '@/lib/session/session';
import { fakeClock } from '@/scripts/bench/fakeClock';

/** A session with no storage behind it, on a clock that the test moves. */
export function bareSession(rules, first, clock = fakeClock()) {
  const deal = (wanted) =>
    practiceSaver(startRound(rules, { ...wanted, seed: wanted.seed ?? 99 }, 'test'));
  const session = createSession(deal(first), {
    clock,
    rounds: { deal, markWatched() {} },
    onMoveOn() {},
  });
  session.away(false);
  const round = () => session.store.getState().round;
  return { session, clock, round, state: () => stateOf(round()) };
}
