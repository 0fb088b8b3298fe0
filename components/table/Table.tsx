import type { ReactNode } from 'react';
import { useLazy } from '@/components/ui/useLazy';
import { stateOf, statusOf } from '@/lib/engine/round';
import { TableContext, type TableValue, useSession, useTable } from './context';
import { loadRace, loadTheatre } from './parts';
import { useEnding } from './useEnding';
import { useForesight } from './useForesight';
import { usePresence } from './usePresence';

function Playing(): ReactNode {
  const { level, session } = useTable();
  const round = useSession((state) => state.round);
  const change = useSession((state) => state.change);
  const awaitsPicture = useSession((state) => state.awaitsPicture);
  const live = statusOf(round) === 'playing';
  return (
    <level.Play
      round={round}
      live={live}
      controls={session}
      board={{
        deal: round.deal,
        state: stateOf(round),
        change,
        act: live ? session.act : undefined,
        onSettled: awaitsPicture ? session.settled : undefined,
      }}
    />
  );
}

function Surface(): ReactNode {
  const watching = useSession((state) => state.watching);
  const theatre = useLazy(loadTheatre, watching !== null);
  const race = useLazy(loadRace, useTable().shared?.answer === 'race');
  useEnding();
  useForesight();
  usePresence();
  if (watching && theatre) return <theatre.Theatre {...watching} />;
  return (
    <>
      <Playing />
      {race && <race.RivalBar />}
    </>
  );
}

/** Draws the session's round, or the one being watched, with the level's board. */
export function Table({ table }: { table: TableValue }): ReactNode {
  const { level, unnamed, shared } = table;
  const isInvited = shared !== undefined && !shared.answer;
  const race = useLazy(loadRace, isInvited);

  function content(): ReactNode {
    if (isInvited) return race && <race.Invitation round={shared.round} />;
    return unnamed && level.Lobby ? <level.Lobby /> : <Surface />;
  }

  return <TableContext value={table}>{content()}</TableContext>;
}
