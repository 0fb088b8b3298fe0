import { memo, type ReactNode } from 'react';
import { useTable } from './context';
import styles from './Head.module.css';
import { Help } from './Help';
import { SizeChoice } from './SizeChoice';

/** What every game has: its name, its choices, its tools and its line of instruction. */
export const Head = memo(function Head({ className = '' }: { className?: string }): ReactNode {
  const { info, level } = useTable();
  return (
    <div className={`${styles.head} ${className}`}>
      <h1 className={styles.title}>{info.name}</h1>
      <div className={styles.choices} data-part="choices">
        {level.game.sizes && <SizeChoice sizes={level.game.sizes} />}
      </div>
      <div className={styles.tools} data-part="tools">
        <Help />
      </div>
      <div className={styles.instruction} data-part="instruction">
        <p>{level.instruction}</p>
      </div>
    </div>
  );
});
