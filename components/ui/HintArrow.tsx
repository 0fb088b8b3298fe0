import type { CSSProperties, ReactNode } from 'react';
import { type Direction, VECTORS } from '@/lib/engine/grid';
import styles from './HintArrow.module.css';

/** An arrow on the edge of a cell, which says where the thing in it should go. */
export function HintArrow({ direction }: { direction: Direction }): ReactNode {
  const [x, y] = VECTORS[direction];
  return (
    <svg
      className={styles.pointer}
      viewBox="-11 -11 22 22"
      aria-hidden="true"
      style={{ '--x': x, '--y': y } as CSSProperties}
    >
      <circle r={10} />
      <path d="M-5 0H5M1-4l4 4-4 4" />
    </svg>
  );
}
