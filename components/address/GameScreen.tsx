import { focusBoard } from '@/components/ui/focus';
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
import { usePage } from '@/lib/stores/page';
import { EmptyTable } from './EmptyTable';
import styles from './GameScreen.module.css';
import { hasNewAddress, linkTo, showAddress, takeAddress } from './location';
import { openSession } from './opening';
import { namesDeal, readVisit, type Screens, type Visit } from './visit';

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

/** A game's page. It deals in the browser, from the address. */
export function GameScreen<Id extends string>(screens: Screens<Id>): ReactNode {
  const { manifest } = screens;
  const [table, setTable] = useState<TableValue | null>(null);
  /** Counts the addresses followed, so that a slow one cannot overtake a later one. */
  const visits = useRef(0);
  const hadTable = useRef(false);

  async function open(reading: Visit | Promise<Visit>, afresh: boolean): Promise<void> {
    const count = ++visits.current;
    try {
      const visit = await reading;
      const { level, shared } = visit;
      const session = count === visits.current && (await openSession(manifest, visit, afresh));
      const answer: TableValue['answer'] = (choice, mine) =>
        void open({ ...visit, shared: shared && { ...shared, answer: choice, mine } }, true);
      if (session && count === visits.current)
        setTable({
          manifest,
          level,
          session,
          unnamed: !namesDeal(visit),
          shared,
          answer,
          go,
          linkTo,
        });
    } catch (error) {
      // Thrown again from a render, where the error screen can catch it.
      setTable(() => {
        throw error;
      });
    }
  }

  function followAddress(afresh = false): Promise<void> {
    const { params, isReplay } = takeAddress();
    return open(readVisit(screens, params, isReplay), afresh);
  }

  function go(query: string, afresh?: boolean): void {
    showAddress(query);
    void followAddress(afresh);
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
    return () => usePage.setState({ dealing: false });
  }, [table]);

  // A table that replaces another may have taken the focus away with it.
  useEffect(() => {
    if (hadTable.current && document.activeElement === document.body) focusBoard();
    hadTable.current = table !== null;
  }, [table]);

  return (
    <div className={styles.screen} data-game={manifest.id}>
      {table ? (
        <>
          <AddressWatcher onChange={followAddress} />
          <Table table={table} />
        </>
      ) : (
        <EmptyTable {...screens} />
      )}
      <noscript>This game needs JavaScript.</noscript>
    </div>
  );
}
