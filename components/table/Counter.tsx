import type { ReactNode } from 'react';
import styles from './Counter.module.css';

export function Counter({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <p className={styles.counter}>
      {name}: <b>{children}</b>
    </p>
  );
}
