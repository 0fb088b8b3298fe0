import { memo, type ReactNode, useRef } from 'react';
import type { BoardProps } from '@/components/table/level';
import { Grid } from '@/components/ui/Grid';
import { useDrag } from '@/components/ui/useDrag';
import { useSettled } from '@/components/ui/useSettled';
import { columnOf, rowOf } from '@/lib/engine/grid';
import { covers, isFull, landed, type Piece, type Well, WIDTH } from '@/lib/games/tetro/well';
import type { Steering } from './inputs';
import pieceStyles from './pieces.module.css';
import styles from './TetroBoard.module.css';

/** How far a finger travels for one column, and for a drop. */
const COLUMN_PX = 28;
const DROP_PX = 48;

interface CellProps {
  label: 'empty' | 'falling' | 'locked' | 'full';
  kind?: string;
  ghost?: boolean;
}

const Cell = memo(function Cell({ label, kind, ghost }: CellProps): ReactNode {
  return (
    <div
      role="gridcell"
      aria-label={label}
      className={`${styles.cell} ${pieceStyles.coloured}`}
      data-kind={kind}
      data-ghost={ghost}
    />
  );
});

interface Props extends Omit<BoardProps<{ well: Well; piece: Piece | null }, Steering>, 'change'> {
  /** How many of the well's top rows lie above the board. */
  hiddenRows?: number;
  onTap?(): void;
}

export function TetroBoard({ state, act, onSettled, hiddenRows = 0, onTap }: Props): ReactNode {
  const { well, piece } = state;
  const ghost = piece && landed(well, piece);
  const draggedColumns = useRef(0);
  const grid = useRef<HTMLDivElement>(null);
  useSettled(grid, state, onSettled);

  const drag = useDrag({
    onTap: () => onTap?.(),
    onMove({ across, direction }) {
      // A swipe down is never quite straight.
      if (direction === 'down') return;
      const columns = Math.trunc(across / COLUMN_PX);
      for (; draggedColumns.current < columns; draggedColumns.current++) act?.('right');
      for (; draggedColumns.current > columns; draggedColumns.current--) act?.('left');
    },
    onRelease(swipe) {
      if (swipe?.direction === 'down' && swipe.distance >= DROP_PX) act?.('drop');
      draggedColumns.current = 0;
    },
  });

  function drawCell(cell: number): ReactNode {
    const [x, y] = [columnOf(cell, WIDTH), rowOf(cell, WIDTH) + hiddenRows];
    const locked = well[y][x];
    if (piece && covers(piece, x, y)) return <Cell key={x} label="falling" kind={piece.kind} />;
    if (locked) return <Cell key={x} label={isFull(well[y]) ? 'full' : 'locked'} kind={locked} />;
    if (ghost && covers(ghost, x, y)) return <Cell key={x} label="empty" kind={ghost.kind} ghost />;
    return <Cell key={x} label="empty" />;
  }

  return (
    <Grid
      ref={grid}
      label="Tetro board"
      rows={well.length - hiddenRows}
      columns={WIDTH}
      cell={drawCell}
      className={styles.board}
      {...drag}
    />
  );
}
