import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { Toast, TOAST_PLACE } from '@/components/ui/Toast';
import { stateOf, statusOf } from '@/lib/engine/round';
import { TableContext, type TableValue } from './context';
import { useEnding } from './useEnding';
import { useSounds } from './useSounds';

/** Draws the session's round, or its replay, with the level's board. */
export function Table({ table }: { table: TableValue }): ReactNode {
  const { level, session } = table;
  const { round, replay, change, note } = useStore(session.store);
  const shown = replay ?? round;
  const status = statusOf(round);
  useEnding(session, level.alerts[status]);
  useSounds(session);

  return (
    <TableContext value={table}>
      <level.Play
        round={shown}
        state={stateOf(shown)}
        change={change}
        live={!replay && status === 'playing'}
        controls={session}
      />
      {note &&
        createPortal(
          <Toast onDismiss={() => session.tell()}>{note}</Toast>,
          document.getElementById(TOAST_PLACE)!,
        )}
    </TableContext>
  );
}
