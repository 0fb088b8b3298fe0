import type { ReactNode } from 'react';
import { stateOf, statusOf } from '@/lib/engine/round';
import { shownRound } from '@/lib/session/shownRound';
import { useSession, useTable } from './context';

/** Draws the session's round with the level's own screen. */
export function RoundInPlay(): ReactNode {
  const { view, session } = useTable();
  const round = useSession(shownRound);
  const change = useSession((state) => (shownRound(state) === state.round ? state.change : null));
  const awaitsAnimation = useSession((state) => state.awaitsAnimation);
  const isUnderCard = useSession(({ card }) => card !== null);
  const live = statusOf(round) === 'playing' && !isUnderCard;
  return (
    <view.Play
      round={round}
      live={live}
      controls={session}
      board={{
        deal: round.deal,
        state: stateOf(round),
        change,
        act: live ? session.act : undefined,
        onSettled: awaitsAnimation ? session.settled : undefined,
      }}
    />
  );
}
