import type { ReactNode } from 'react';
import type { Cell, Piece } from '@/lib/games/tetro/well';
import styles from './pieces.module.css';

const pathOf = (cells: readonly Cell[], block: string): string =>
  cells.map(([x, y]) => `M${x} ${y}${block}`).join('');

/** Blocks of one kind, for an SVG whose unit is a cell. */
export function Blocks({ kind, cells }: { kind: string; cells: readonly Cell[] }): ReactNode {
  return (
    <g className={styles.coloured} data-kind={kind}>
      <path className={styles.block} d={pathOf(cells, 'm.12.12h.76v.76h-.76z')} />
      <path className={styles.glint} d={pathOf(cells, 'm.2.2h.6')} />
    </g>
  );
}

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
      viewBox={`${middle(0) - 2} ${middle(1) - 1} 4 2`}
      width={48}
      height={24}
      data-deal
    >
      <Blocks kind={kind} cells={shape} />
    </svg>
  );
}
