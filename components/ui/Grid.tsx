import type { ComponentProps, ReactNode } from 'react';
import { range } from '@/lib/engine/grid';
import styles from './Grid.module.css';
import { keyName } from './keys';

interface Props extends Omit<ComponentProps<'div'>, 'children'> {
  label: string;
  rows: number;
  columns: number;
  /** Draws one `gridcell`, with a key. Cells are numbered in reading order. */
  cell(index: number): ReactNode;
}

/** A board: equal cells in rows, and one tab stop. */
export function Grid({
  label,
  rows,
  columns,
  cell,
  className,
  onKeyDown,
  ...rest
}: Props): ReactNode {
  return (
    <div
      role="grid"
      aria-label={label}
      tabIndex={0}
      className={`${styles.grid} ${className}`}
      onKeyDown={(event) => {
        // These keys play. They must not scroll the board away, even when they do nothing.
        if (/^([←↑→↓]|Space)$/.test(keyName(event))) event.preventDefault();
        onKeyDown?.(event);
      }}
      {...rest}
    >
      {range(rows).map((row) => (
        <div key={row} role="row" className={styles.row}>
          {range(columns).map((column) => cell(row * columns + column))}
        </div>
      ))}
    </div>
  );
}
