import { PlayerContext } from '@/components/player/context';
import { useSearchParams } from 'next/navigation';
import {
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { TableValue } from '@/components/table/context';
import { Table } from '@/components/table/Table';
import { focusBoardIfNothingHasFocus } from '@/components/ui/focus';
import { PUZZLES } from '@/lib/engine/game';
import { usePageActivity } from '@/lib/page/activity';
import type { Opening } from '@/lib/session/rounds';
import { EmptyTable } from './EmptyTable';
import styles from './GameScreen.module.css';
import { hasNewAddress, linkTo, showAddress, takeAddress } from './location';
import { openSession } from './opening';
import { defaultView, namesDeal, readVisit, type GameViews, viewOf, type Visit } from './visit';

/** Calls back when the address changes. `useSearchParams` cannot be prerendered, so this is mounted with the table. */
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

/** A game's default level waits for its board to be clicked, unless it is played as a daily. */
function takesKeysOnArrival({ level, session }: TableValue): boolean {
  return !level.isDefault || session.store.getState().round.deal.daily !== undefined;
}

/** A game's page. It deals in the browser, from the address. */
export function GameScreen<Id extends string>(views: GameViews<Id>): ReactNode {
  const player = use(PlayerContext);
  const [table, setTable] = useState<TableValue | null>(null);
  /** Counts the addresses followed, so that a slow one cannot overtake a later one. */
  const visits = useRef(0);
  const hadTable = useRef(false);

  async function open(reading: Visit | Promise<Visit>, opening: Opening): Promise<void> {
    if (!player) return;
    const count = ++visits.current;
    try {
      const visit = await reading;
      const { view, shared } = visit;
      const { rules } = view;
      const session = count === visits.current && (await openSession(player, visit, opening));
      if (!session || count !== visits.current) return;
      setTable({
        ...{ view, rules, level: rules.level, session, shared, go, linkTo },
        namesDeal: namesDeal(visit),
        loadPuzzles: () => viewOf(views, PUZZLES.id),
        choose: (choice, mine) =>
          void open({ ...visit, shared: shared && { ...shared, choice, mine } }, { afresh: true }),
      });
    } catch (error) {
      // Thrown again from a render, where the error screen can catch it.
      setTable(() => {
        throw error;
      });
    }
  }

  function followAddress(opening: Opening = {}): Promise<void> {
    return open(readVisit(views, takeAddress()), opening);
  }

  function go(query: string, opening?: Opening): void {
    showAddress(query);
    void followAddress(opening);
  }

  // A layout effect, so that the first deal does not wait for a frame. Another player gets another deal.
  const arrive = useEffectEvent(followAddress);
  useLayoutEffect(() => {
    const followed = visits;
    void arrive();
    return () => void followed.current++;
  }, [player]);
  useEffect(() => {
    usePageActivity.setState({ dealing: !table });
    return () => usePageActivity.setState({ dealing: false });
  }, [table]);

  // Next keeps the last page's scroll position after a link whose `#` names no element.
  useEffect(() => {
    if (location.hash) document.documentElement.scrollTop = 0;
  }, []);

  // A table that replaces another may have taken the focus away with it.
  useEffect(() => {
    const wantsFocus = hadTable.current || (table && takesKeysOnArrival(table));
    if (wantsFocus) focusBoardIfNothingHasFocus();
    hadTable.current = table !== null;
  }, [table]);

  return (
    <div className={styles.screen} data-game={views.game.id} data-game-screen>
      {table ? (
        <>
          <AddressWatcher onChange={followAddress} />
          <Table table={table} />
        </>
      ) : (
        <EmptyTable view={defaultView(views)} />
      )}
      <noscript>This game needs JavaScript.</noscript>
    </div>
  );
}
