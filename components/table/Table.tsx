import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { animationsEnded, painted } from '@/components/ui/settle';
import { stateOf, statusOf } from '@/lib/engine/round';
import { TableContext, type TableValue } from './context';

/** Draws the session's round with its level's board, and announces how the round ends. */
export function Table(table: TableValue): ReactNode {
  const { level, session } = table;
  const { round, change } = useStore(session.store);
  const status = statusOf(round);
  const alertText = level.alerts[status];

  useEffect(() => {
    if (!alertText) return;
    let current = true;
    void animationsEnded()
      .then(painted)
      .then(() => {
        if (!current) return;
        window.alert(alertText);
        session.next();
      });
    return () => {
      current = false;
    };
  }, [alertText, session]);

  return (
    <TableContext value={table}>
      <level.Play
        round={round}
        state={stateOf(round)}
        change={change}
        live={status === 'playing'}
        controls={session}
      />
    </TableContext>
  );
}
