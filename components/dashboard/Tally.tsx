'use client';

import { type ReactNode, use, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { PlayerContext } from '@/components/player/context';
import type { Player } from '@/lib/player/player';
import { countOf } from '@/lib/player/tally';
import { createTallyStore } from '@/lib/player/tallyStore';
import { AboutTally } from './AboutTally';
import styles from './Tally.module.css';

interface Props {
  count: number | null;
  problem?: string;
  onReset?(): void;
}

function Line({ count, problem = '', onReset }: Props): ReactNode {
  return (
    <>
      <p className={styles.tally}>
        <span role="status">
          Games won: <b data-tally={count}>{count ?? '…'}</b>
        </span>{' '}
        <button type="button" onClick={onReset}>
          (reset)
        </button>
      </p>
      <p className={styles.note} role="status">
        {problem}
      </p>
    </>
  );
}

function PlayersTally({ player }: { player: Player }): ReactNode {
  const store = useMemo(() => createTallyStore(player), [player]);
  const { tally, problem, start, reset } = useStore(store);
  const count = countOf(tally);
  useEffect(() => {
    void store.persist.rehydrate();
    return player.facts.subscribe(store.persist.rehydrate);
  }, [player, store]);
  useEffect(() => {
    if (count === null) void start();
  }, [count, start]);
  return (
    <>
      <Line count={count} problem={problem} onReset={reset} />
      <AboutTally tally={tally} />
    </>
  );
}

export function Tally(): ReactNode {
  const player = use(PlayerContext);
  return player ? <PlayersTally player={player} /> : <Line count={null} />;
}
