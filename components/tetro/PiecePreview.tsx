import type { ReactNode } from 'react';
import type { Piece } from '@/lib/games/tetro/well';
import styles from './pieces.module.css';

/** A small picture of a piece, centred in a box of four cells by two. */
export function PiecePreview({ piece: { kind, shape } }: { piece: Piece }): ReactNode {
  const middle = (axis: 0 | 1): number => {
    const places = shape.map((cell) => cell[axis]);
    return (Math.min(...places) + Math.max(...places) + 1) / 2;
  };
  return (
    <svg
      role="img"
      aria-label={`${kind} piece`}
      className={styles.coloured}
      data-kind={kind}
      viewBox={`${middle(0) - 2} ${middle(1) - 1} 4 2`}
      width={48}
      height={24}
    >
      {shape.map(([x, y]) => (
        <rect
          key={`${x} ${y}`}
          x={x + 0.04}
          y={y + 0.04}
          width={0.92}
          height={0.92}
          rx={0.12}
          fill="var(--piece)"
        />
      ))}
    </svg>
  );
}
