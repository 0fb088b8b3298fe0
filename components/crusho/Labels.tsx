import { memo, type ReactNode } from 'react';
import { range } from '@/lib/engine/grid';
import { COLUMN_NAMES } from '@/lib/games/crusho/names';
import styles from './CrushoBoard.module.css';

/** The letters above the board and the numbers beside it. Each cell already says its own name. */
export const Labels = memo(function Labels({ size }: { size: number }): ReactNode {
  return (
    <>
      <div className={styles.letters} aria-hidden="true">
        {range(size).map((column) => (
          <span key={column}>{COLUMN_NAMES[column]}</span>
        ))}
      </div>
      <div className={styles.numbers} aria-hidden="true">
        {range(size).map((row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
    </>
  );
});
