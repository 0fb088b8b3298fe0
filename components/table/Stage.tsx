import type { ReactNode } from 'react';
import { Head } from './Head';
import styles from './Stage.module.css';
import { StatusLine } from './StatusLine';

interface Props {
  board: ReactNode;
  /** Above the board, or to its left on a wide window. */
  info?: ReactNode;
  /** Below the board. */
  bar?: ReactNode;
  /** Below the bar, or to the board's right on a wide window. */
  aside?: ReactNode;
  /** What the game has to say just now. */
  message?: string;
  className?: string;
}

/** The usual layout: a board in the exact middle of the page, with all else around it. */
export function Stage({ board, info, bar, aside, message, className = '' }: Props): ReactNode {
  return (
    <div className={`${styles.stage} ${className}`}>
      <div className={styles.above}>
        <Head />
        {info && <div className={styles.info}>{info}</div>}
      </div>
      {board}
      <div className={styles.below}>
        {bar}
        <StatusLine message={message} />
        {aside && <div className={styles.aside}>{aside}</div>}
      </div>
    </div>
  );
}
