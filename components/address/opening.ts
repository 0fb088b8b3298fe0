import { anotherLike, dealAddress, type Request, writeAddress } from '@/lib/engine/address';
import type { Manifest } from '@/lib/engine/manifest';
import type { Round } from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createKeeper } from '@/lib/session/keeper';
import { practiceSeat } from '@/lib/session/seat';
import { createSession, type Session } from '@/lib/session/session';
import { usePage } from '@/lib/stores/page';
import { showAddress } from './location';
import type { Visit } from './visit';

function nameInAddress({ game, deal }: Round): void {
  // Changing the address now would cancel a link that the player has just followed.
  if (usePage.getState().leaving) return;
  showAddress(deal.daily ? dealAddress(game, deal) : writeAddress(game, anotherLike(game, deal)));
}

/**
 * Makes the session for a visit. A round of the history, and a daily that is over, open on their card.
 * @param afresh Whether such a daily is dealt again instead.
 */
export async function openSession(
  manifest: Manifest,
  visit: Visit,
  afresh: boolean,
): Promise<Session> {
  const { level, shared } = visit;
  const request: Request = shared?.answer === 'race' ? { deal: shared.round.deal } : visit.request;
  const keeper = createKeeper(manifest, level.game);
  const id = request.deal.daily ? keeper.idOfDaily(request.deal) : visit.round;
  const found = id && !afresh ? await keeper.find(id) : null;
  const past = found && 'result' in found ? found : null;

  // A daily whose moves are not kept has no finished board to show, so it is dealt under its card.
  const finished = past?.round && practiceSeat(past.round);
  const seat = found && 'keep' in found ? found : (finished ?? (await keeper.open(request.deal)));
  const session = createSession(seat, { clock: REAL_CLOCK, keeper, onMoveOn: nameInAddress });
  const problem =
    visit.round && !found ? 'Its round is not in this browser’s history.' : request.problem;
  if (problem) session.tell(`That link could not be used. ${problem}`);
  if (past) session.showCard({ ...past, past: true });
  if (shared?.answer === 'watch')
    session.watch({ round: shared.mine ?? shared.round, rival: shared.mine && shared.round });
  return session;
}
