import { useSearchParams } from 'next/navigation';
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { TableValue } from '@/components/table/context';
import { Table } from '@/components/table/Table';
import { anotherLike, writeAddress } from '@/lib/engine/address';
import type { Round } from '@/lib/engine/round';
import { REAL_CLOCK } from '@/lib/session/clock';
import { BROWSER_KEEPER } from '@/lib/session/keeper';
import { createPlayback } from '@/lib/session/playback';
import { createSession } from '@/lib/session/session';
import { usePage } from '@/lib/stores/page';
import styles from './GameScreen.module.css';
import { hasNewAddress, linkTo, showAddress, takeAddress } from './location';
import { defaultLevel, readVisit, type Screens } from './visit';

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
  if (usePage.getState().leaving) return;
  showAddress(deal.daily ? 'daily' : writeAddress(game, anotherLike(game, deal)));
}

const SURROUNDINGS = { clock: REAL_CLOCK, keeper: BROWSER_KEEPER, onMoveOn: nameInAddress };

/** A game's page. It deals in the browser, from the address, so the prerendered page has no board. */
export function GameScreen<Id extends string>(screens: Screens<Id>): ReactNode {
  const { manifest } = screens;
  const [table, setTable] = useState<TableValue | null>(null);
  /** Counts the addresses followed, so that a slow one cannot overtake a later one. */
  const visits = useRef(0);

  async function followAddress(): Promise<void> {
    const visit = ++visits.current;
    const { params, isReplay } = takeAddress();
    const { level, request, replay } = await readVisit(screens, params, isReplay);
    if (visit !== visits.current) return;
    try {
      const session = createSession(level.game, request.deal, SURROUNDINGS);
      if (request.problem) session.tell(`That link could not be used. ${request.problem}`);
      if (replay) session.watch(createPlayback(replay, REAL_CLOCK));
      setTable({ manifest, level, session, go, linkTo });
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
  useLayoutEffect(() => {
    const followed = visits;
    void arrive();
    return () => void followed.current++;
  }, []);
  useEffect(() => {
    usePage.setState({ dealing: !table });
    return table ? table.session.close : () => usePage.setState({ dealing: false });
  }, [table]);

  return (
    <div className={styles.screen} data-game={manifest.id}>
      {table ? (
        <>
          <AddressWatcher onChange={followAddress} />
          <Table table={table} />
        </>
      ) : (
        <div className={styles.dealing} data-pending>
          <h1>{manifest.name}</h1>
          <p>{defaultLevel(screens).instruction}</p>
          <noscript>This game needs JavaScript.</noscript>
        </div>
      )}
    </div>
  );
}
