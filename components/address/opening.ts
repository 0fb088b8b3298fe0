import { anotherLike, dealAddress, isNamedByParameters, writeAddress } from '@/lib/engine/address';
import type { Round } from '@/lib/engine/round';
import { usePageActivity } from '@/lib/page/activity';
import type { Player } from '@/lib/player/player';
import { REAL_CLOCK } from '@/lib/session/clock';
import { createRounds, type Opening } from '@/lib/session/rounds';
import { practiceSaver } from '@/lib/session/saver';
import { createSession } from '@/lib/session/session';
import type { Session } from '@/lib/session/sessionTypes';
import { showAddress } from './location';
import type { Visit } from './visit';

function nameInAddress({ rules, deal }: Round): void {
  // Changing the address now would cancel a link that the player has just followed.
  if (usePageActivity.getState().leaving) return;
  // A daily, a stage and a typed position keep their names, for Back and for a reload.
  const isNamed = deal.daily !== undefined || isNamedByParameters(rules, deal);
  showAddress(isNamed ? dealAddress(rules, deal) : writeAddress(rules, anotherLike(rules, deal)));
}

/** Makes the session for a visit. A round of the history, and a daily that is over, open on their card. */
export async function openSession(
  player: Player,
  { view, shared, request: asked, params, round: id }: Visit,
  opening: Opening,
): Promise<Session> {
  const request = (!id && !shared && (await view.makeDeal?.(player, asked, params))) || asked;
  const rounds = createRounds(player, view.rules);
  const rival = shared?.choice === 'race' ? shared.round : opening.rival;
  const wanted = rival?.deal ?? request.deal;
  const found = id ? await rounds.find(id) : await rounds.open(wanted, { ...opening, rival });
  const past = 'past' in found ? found.past : null;

  // A finished round whose moves are not kept has no board to show, so a new one is dealt under its card.
  const finished = past?.round && practiceSaver(past.round);
  const saver = 'saver' in found ? found.saver : (finished ?? rounds.deal({ size: wanted.size }));
  const session = createSession(saver, { clock: REAL_CLOCK, rounds, onMoveOn: nameInAddress });
  const problem = 'problem' in found ? found.problem : request.problem;
  if (problem) session.setNote(`That link could not be used. ${problem}`);
  if (past) session.showCard({ ...past, isFromHistory: true });
  if (shared?.choice === 'watch')
    session.watch({ round: shared.mine ?? shared.round, rival: shared.mine && shared.round });
  return session;
}
