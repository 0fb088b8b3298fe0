import { type ReactNode, Suspense } from 'react';
import { useGamepads } from '@/components/gamepad/useGamepads';
import { lazyPart, useOnceLoaded } from '@/components/ui/lazyPart';
import { TableContext, type TableValue, useSession } from './context';
import { RoundInPlay } from './RoundInPlay';
import { useConnection } from './useConnection';
import { useNoFling } from './useNoFling';

const Invitation = lazyPart(async () => (await import('./race/Invitation')).Invitation);
const Replay = lazyPart(async () => (await import('./replay/Replay')).Replay);

function PlayOrReplay(): ReactNode {
  // The board stays on show while the replay's code is loading.
  const watching = useOnceLoaded(useSession((state) => state.watching));
  useConnection();
  return <Suspense>{watching ? <Replay {...watching} /> : <RoundInPlay />}</Suspense>;
}

/** Draws the session's round, or the one being watched, with the level's board. */
export function Table({ table }: { table: TableValue }): ReactNode {
  const { view, namesDeal, shared } = table;
  useGamepads();
  useNoFling();

  function content(): ReactNode {
    if (shared && !shared.choice) return <Invitation shared={shared} />;
    return !namesDeal && view.Lobby ? <view.Lobby /> : <PlayOrReplay />;
  }

  return (
    <TableContext value={table}>
      <Suspense>{content()}</Suspense>
    </TableContext>
  );
}
