import type { ReactNode } from 'react';
import styles from './Counter.module.css';

interface Props {
  name: string;
  /** The most characters that it is likely to need, so that its neighbours do not move. */
  width?: number;
  /** A screen reader reads it out whole when it changes. */
  spoken?: boolean;
  children: ReactNode;
}

export function Counter({ name, width = 2, spoken, children }: Props): ReactNode {
  return (
    <p
      className={styles.counter}
      data-counter
      aria-live={spoken ? 'polite' : undefined}
      aria-atomic={spoken}
    >
      <span>{`${name}: `}</span>
      <b style={{ minWidth: `${width}ch` }}>{children}</b>
    </p>
  );
}
