import type { ReactNode } from 'react';
import type { CrushoState } from '@/lib/games/crusho/rules';
import styles from './CrushoPlay.module.css';

/** It takes the colour of the candies last crushed. */
export function Score({ state: { score, lastCrushed } }: { state: CrushoState }): ReactNode {
  return (
    <p
      className={styles.score}
      data-colour={lastCrushed}
      style={lastCrushed ? { background: `var(--color-${lastCrushed})` } : undefined}
    >
      <span>{'Score: '}</span>
      <b>{score}</b>
    </p>
  );
}
