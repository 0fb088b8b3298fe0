import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { stateOf, statusOf } from '@/lib/engine/round';
import { TableContext, type TableValue } from './context';
import { useEnding } from './useEnding';
import { useSounds } from './useSounds';

/** Draws the session's round, or its replay, with the level's board. */
export function Table({ table }: { table: TableValue }): ReactNode {
  const { level, session } = table;
  const { round, replay, change } = useStore(session.store);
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
    </TableContext>
  );
}
