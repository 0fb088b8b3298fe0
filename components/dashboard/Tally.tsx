'use client';

import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { useTidying } from '@/components/stats/useTidying';
import {
  resetTally,
  startTally,
  subscribeToTally,
  tally,
  useScoreProblem,
} from '@/lib/stores/tally';
import styles from './Tally.module.css';

export function Tally(): ReactNode {
  const count = useSyncExternalStore(subscribeToTally, tally, () => null);
  useTidying();
  useEffect(() => {
    if (count === null) void startTally();
  }, [count]);

  return (
    <>
      <p className={styles.tally}>
        <span role="status">
          Games won: <b data-tally={count}>{count ?? '…'}</b>
        </span>{' '}
        <button type="button" onClick={resetTally}>
          (reset)
        </button>
      </p>
      <p className={styles.note} role="status">
        {useScoreProblem() ?? ''}
      </p>
    </>
  );
}
