import { useSearchParams } from 'next/navigation';
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { writeAddress } from '@/lib/engine/address';
import type { Round } from '@/lib/engine/round';
import type { GameInfo } from '@/lib/games/catalog';
import { createSession } from '@/lib/stores/session';
import type { TableValue } from './context';
import styles from './GameScreen.module.css';
import { hasNewAddress, showAddress, takeAddress } from './location';
import { Table } from './Table';
import { type Levels, readVisit } from './visit';

/** Hears the address change. The router's hook may not run in a prerender, so this comes with the table. */
function AddressWatcher({ onChange }: { onChange(): void }): null {
  const params = useSearchParams();
  const report = useEffectEvent(() => hasNewAddress() && onChange());
  useEffect(() => {
    const listen = (): void => void report();
    listen();
    window.addEventListener('hashchange', listen);
    return () => window.removeEventListener('hashchange', listen);
  }, [params]);
  return null;
}

function nameInAddress({ game, deal }: Round): void {
  // Changing the address now would cancel a link that the player has just followed.
  if (document.querySelector('a[data-leaving]')) return;
  showAddress(deal.daily ? 'daily' : writeAddress(game, { size: deal.size }));
}

/** A game's page. It deals in the browser, from the address, so the prerendered page has no board. */
export function GameScreen({ info, first, more }: Levels & { info: GameInfo }): ReactNode {
  const [table, setTable] = useState<TableValue | null>(null);
  /** Counts the addresses followed, so that a slow one cannot overtake a later one. */
  const visits = useRef(0);

  async function followAddress(): Promise<void> {
    const visit = ++visits.current;
    const { params, isReplay } = takeAddress();
    const { level, request, replay } = await readVisit(info, { first, more }, params, isReplay);
    if (visit !== visits.current) return;
    try {
      const session = createSession(level.game, request, nameInAddress);
      if (replay) session.watch(replay);
      setTable({ info, level, session, go });
    } catch (error) {
      // Thrown again from a render, where the error screen can catch it.
      setTable(() => {
        throw error;
      });
    }
  }

  function go(query: string): void {
    showAddress(query);
    void followAddress();
  }

  // A layout effect, so that the first deal does not wait for a frame.
  const arrive = useEffectEvent(followAddress);
  useLayoutEffect(() => void arrive(), []);

  return (
    <div className={styles.screen} data-game={info.id}>
      {table ? (
        <>
          <AddressWatcher onChange={followAddress} />
          <Table table={table} />
        </>
      ) : (
        <div className={styles.dealing} data-pending>
          <h1>{info.name}</h1>
          <p>{first.instruction}</p>
          <noscript>This game needs JavaScript.</noscript>
        </div>
      )}
    </div>
  );
}
