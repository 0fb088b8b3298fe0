import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { Toast, TOAST_PLACE } from '@/components/ui/Toast';
import { stateOf, statusOf } from '@/lib/engine/round';
import { TableContext, type TableValue } from './context';
import { useEnding } from './useEnding';
import { useSounds } from './useSounds';

/** Draws the session's round, or the one being watched, with the level's board. */
export function Table({ table }: { table: TableValue }): ReactNode {
  const { level, session } = table;
  const { playback, note, finished, round: own } = useStore(session.store);
  const source = playback ?? session;
  const { round, change, awaitsPicture } = useStore(source.store);
  const live = !playback && statusOf(round) === 'playing';
  useEnding(session, finished ? level.alerts[statusOf(own)] : undefined);
  useSounds(source.store, level);

  return (
    <TableContext value={table}>
      <level.Play
        round={round}
        live={live}
        controls={session}
        board={{
          deal: round.deal,
          state: stateOf(round),
          change,
          act: live ? session.act : undefined,
          onSettled: awaitsPicture ? source.settled : undefined,
        }}
      />
      {note &&
        createPortal(
          <Toast onDismiss={() => session.tell()}>{note}</Toast>,
          document.getElementById(TOAST_PLACE)!,
        )}
    </TableContext>
  );
}
