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

/** The width of figures such as `0:12.34`, in digits. */
export const widthOf = (figures: string): number =>
  figures.length - 0.5 * (figures.split(/\D/).length - 1);

export function Counter({ name, width = 2, spoken, children }: Props): ReactNode {
  const figures = typeof children !== 'object' && /^[\d.]+$/.exec(String(children))?.[0];
  return (
    <p
      className={styles.counter}
      data-counter
      aria-live={spoken ? 'polite' : undefined}
      aria-atomic={spoken}
    >
      <span>{`${name}: `}</span>
      <b
        className={figures ? styles.figures : undefined}
        style={{ minWidth: `${Math.max(width, widthOf(figures || ''))}ch` }}
      >
        {children}
      </b>
    </p>
  );
}
