import type { HTMLAttributes, KeyboardEvent, ReactNode, Ref } from 'react';
import { range } from '@/lib/engine/grid';
import { markKeyed } from './focus';
import styles from './Grid.module.css';
import { keyName } from './keys';

/** What makes an element a board: one tab stop, whose keys and touches play and do not scroll. */
export function boardAttributes(
  label: string,
  className: string,
  onKeyDown?: (event: KeyboardEvent) => void,
): HTMLAttributes<HTMLElement> & { 'data-touch-plays': true } {
  return {
    role: 'grid',
    'aria-label': label,
    tabIndex: 0,
    translate: 'no',
    'data-touch-plays': true,
    className: `${styles.board} ${className}`,
    onPointerDownCapture: ({ currentTarget }) => delete currentTarget.dataset.keyed,
    // The focus ring shows once a key is pressed. `:focus-visible` would miss a key after a click.
    onKeyUp: markKeyed,
    onKeyDown(event) {
      markKeyed(event);
      if (/^([←↑→↓]|Space)$/.test(keyName(event))) event.preventDefault();
      onKeyDown?.(event);
    },
  };
}

interface Props extends Omit<HTMLAttributes<HTMLElement>, 'children' | 'onKeyDown'> {
  ref?: Ref<HTMLDivElement>;
  label: string;
  rows: number;
  columns: number;
  /** Draws one `gridcell`, with a key. Cells are numbered in reading order. */
  cell(index: number): ReactNode;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A board of equal cells in rows. */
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
    <div {...boardAttributes(label, `${styles.grid} ${className}`, onKeyDown)} {...rest}>
      {range(rows).map((row) => (
        <div key={row} role="row" className={styles.row}>
          {range(columns).map((column) => cell(row * columns + column))}
        </div>
      ))}
    </div>
  );
}
