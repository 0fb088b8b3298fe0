'use client';

import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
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
  useEffect(() => {
    if (count === null) void startTally();
  }, [count]);

  return (
    <p className={styles.tally}>
      <span role="status">
        Games won: <b data-tally={count}>{count ?? '…'}</b>
      </span>{' '}
      <button type="button" onClick={resetTally}>
        (reset)
      </button>
    </p>
  );
}

export function ScoreNote(): ReactNode {
  return (
    <p className={styles.note} role="status">
      {useScoreProblem()}
    </p>
  );
}
