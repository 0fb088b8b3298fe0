import { useSearchParams } from 'next/navigation';
import { type ReactNode, Suspense, useEffect, useEffectEvent, useRef, useState } from 'react';
import { readAddress, writeAddress } from '@/lib/engine/address';
import type { Deal } from '@/lib/engine/game';
import type { GameInfo } from '@/lib/games/catalog';
import { createSession, type Session } from '@/lib/stores/session';
import styles from './GameScreen.module.css';
import type { Level } from './level';
import { hasNewAddress, showAddress, takeAddress } from './location';
import { Table } from './Table';

/** Reading the address keeps a component out of the prerendered page, so this one draws nothing. */
function AddressWatcher({ onChange }: { onChange(): void }): null {
  const params = useSearchParams();
  const report = useEffectEvent(onChange);
  useEffect(() => {
    const listen = (): void => void report();
    listen();
    window.addEventListener('hashchange', listen);
    return () => window.removeEventListener('hashchange', listen);
  }, [params]);
  return null;
}

interface Props {
  info: GameInfo;
  level: Level;
}

/** A game's page. It deals in the browser, from the address, so the prerendered page has no board. */
export function GameScreen({ info, level }: Props): ReactNode {
  const [session, setSession] = useState<Session | null>(null);
  /** Counts the addresses followed, so that a slow one cannot overtake a later one. */
  const visits = useRef(0);

  async function followAddress(): Promise<void> {
    if (session && !hasNewAddress()) return;
    const visit = ++visits.current;
    const { params, isReplay } = takeAddress();
    const { game } = level;
    const replay = isReplay
      ? await (await import('@/lib/engine/replay')).readReplay(game, params)
      : null;
    if (visit !== visits.current) return;

    const asked = readAddress(game, params);
    const request = replay ? { deal: { size: asked.deal.size }, ...replay } : asked;
    const opened =
      session ??
      createSession(game, request, ({ game, deal }) =>
        showAddress(writeAddress(game, { size: deal.size })),
      );
    session?.open(game, request);
    if (replay && 'value' in replay) opened.watch(replay.value);
    setSession(opened);
  }

  function go(deal: Partial<Deal>): void {
    session?.open(level.game, { deal });
    showAddress(writeAddress(level.game, deal));
  }

  return (
    <div className={styles.screen} data-game={info.id}>
      <Suspense>
        <AddressWatcher onChange={followAddress} />
      </Suspense>
      {session ? (
        <Table info={info} level={level} session={session} go={go} />
      ) : (
        <div className={styles.dealing} data-dealing>
          <h1>{info.name}</h1>
          <p>{level.instruction}</p>
          <noscript>This game needs JavaScript.</noscript>
        </div>
      )}
    </div>
  );
}
