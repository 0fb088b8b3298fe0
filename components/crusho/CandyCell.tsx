import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Direction } from '@/lib/engine/grid';
import type { Colour } from '@/lib/games/crusho/board';
import styles from './Candy.module.css';
import { type Motion, VECTORS } from './motion';

interface Props extends Motion {
  id: string;
  name: string;
  colour: Colour;
  selected: boolean;
  cursor: boolean;
  /** As keys, these two start an animation again: the motion, and a hint's pulse. */
  beat?: string;
  pulse?: number;
  /** The way that a hint says this candy should go. */
  arrow?: Direction;
}

export const CandyCell = memo(function CandyCell(props: Props): ReactNode {
  const { id, name, colour, selected, cursor, beat, pulse, arrow } = props;
  const { kind, x = 0, y = 0, from, leaving } = props;
  return (
    <div
      role="gridcell"
      id={id}
      aria-label={`${name} ${colour}`}
      aria-selected={selected}
      className={styles.cell}
      data-cursor={cursor || undefined}
    >
      <span
        key={kind === 'held' ? undefined : beat}
        className={styles.candy}
        data-motion={kind}
        style={kind && ({ '--x': x, '--y': y, '--from': from } as CSSProperties)}
      >
        <span
          key={pulse}
          className={styles.picture}
          data-colour={colour}
          data-hint={pulse && true}
        />
      </span>
      {leaving && (
        <span
          key={`leaving ${beat}`}
          className={`${styles.picture} ${styles.leaving}`}
          data-colour={leaving}
        />
      )}
      {arrow && (
        <svg
          className={styles.arrow}
          viewBox="-10 -10 20 20"
          aria-hidden="true"
          style={{ '--x': VECTORS[arrow][0], '--y': VECTORS[arrow][1] } as CSSProperties}
        >
          <circle r={10} />
          <path d="M-5 0H5M1-4l4 4-4 4" />
        </svg>
      )}
    </div>
  );
});
