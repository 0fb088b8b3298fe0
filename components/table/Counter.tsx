import type { ReactNode } from 'react';
import styles from './Counter.module.css';

interface Props {
  name: string;
  children: ReactNode;
}

export function Counter({ name, children }: Props): ReactNode {
  return (
    <p className={styles.counter}>
      {name}: <b>{children}</b>
    </p>
  );
}

/** A counter that a screen reader reads out whole when it changes. */
export function SpokenCounter(props: Props): ReactNode {
  return (
    <div aria-live="polite" aria-atomic="true">
      <Counter {...props} />
    </div>
  );
}
