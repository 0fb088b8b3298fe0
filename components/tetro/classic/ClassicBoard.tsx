import { memo, type ReactNode, useRef } from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { Grid } from '@/components/ui/Grid';
import { useSettled } from '@/components/ui/useSettled';
import { columnOf, rowOf } from '@/lib/engine/grid';
import {
  type ClassicAction,
  type ClassicState,
  HEIGHT,
  SAFE_ROWS,
} from '@/lib/games/tetro/classic';
import { covers, landed, type PieceMark, WIDTH } from '@/lib/games/tetro/well';
import { type Label, labelOf } from '../labels';
import pieceStyles from '../pieces.module.css';
import styles from './ClassicBoard.module.css';

const MARKS = ['better', 'played'] as const;

const Cell = memo(function Cell({
  label,
  kind,
  hint,
}: {
  label: Label;
  kind?: string;
  hint?: keyof PieceMark;
}): ReactNode {
  return (
    <div
      role="gridcell"
      aria-label={label}
      className={`${styles.cell} ${pieceStyles.coloured}`}
      data-kind={kind}
      data-hint={hint}
    />
  );
});

interface Props extends BoardProps<ClassicState, ClassicAction> {
  hint?: PieceMark;
}

export function ClassicBoard({ state, onSettled, hint }: Props): ReactNode {
  const { well, piece } = state;
  const ghost = piece && landed(well, piece);
  const grid = useRef<HTMLDivElement>(null);
  useSettled(grid, state, onSettled);

  function drawCell(cell: number): ReactNode {
    const [x, y] = [columnOf(cell, WIDTH), rowOf(cell, WIDTH)];
    const label = labelOf(well, piece, x, y);
    const isOfPiece = label === 'falling' || (ghost && covers(ghost, x, y));
    return (
      <Cell
        key={x}
        label={label}
        hint={MARKS.find((mark) => hint?.[mark] && covers(hint[mark], x, y))}
        kind={well[y][x] ?? (isOfPiece ? piece?.kind : undefined)}
      />
    );
  }

  return (
    <div className={styles.frame}>
      <div className={styles.danger} style={{ height: `${100 * (1 - SAFE_ROWS / HEIGHT)}%` }} />
      <Grid
        ref={grid}
        label="Tetro board"
        rows={HEIGHT}
        columns={WIDTH}
        cell={drawCell}
        className={styles.board}
      />
    </div>
  );
}
