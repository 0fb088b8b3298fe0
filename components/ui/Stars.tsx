import type { ReactNode } from 'react';
import styles from './Stars.module.css';

const STAR =
  'm12 2.500 2.900 6.100 6.600.9-4.800 4.600 1.200 6.600L12 17.500l-5.900 3.200 1.200-6.600L2.500 9.500l6.600-.9z';

/** They are as large as the text around them. With `arriving`, they come one by one. */
export function Stars({ count, arriving }: { count: number; arriving?: boolean }): ReactNode {
  const words = `${count} of 3 stars`;
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={words}
      data-arriving={arriving || undefined}
    >
      {[1, 2, 3].map((place) => (
        <svg
          key={place}
          viewBox="0 0 24 24"
          aria-hidden="true"
          data-earned={place <= count || undefined}
        >
          <path d={STAR} />
        </svg>
      ))}
      <span className="visually-hidden">{words}</span>
    </span>
  );
}
