import { memo, type ReactNode, useRef } from 'react';
import { StatusLine } from '@/components/table/StatusLine';
import { Grid } from '@/components/ui/Grid';
import { useDrag } from '@/components/ui/useDrag';
import { columnOf, rowOf } from '@/lib/engine/grid';
import { covers, isFull, landed, type Piece, type Well, WIDTH } from '@/lib/games/tetro/well';
import pieceStyles from './pieces.module.css';
import styles from './TetroBoard.module.css';
import type { Driver } from './useDriver';

/** How far a finger travels for one column, and for a drop. */
const COLUMN_PX = 28;
const DROP_PX = 48;

const PROMPTS = {
  waiting: ['Click the board to start', 'or press Enter on it'],
  paused: ['Paused', 'Click the board or press P'],
};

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

interface Props<Action> {
  well: Well;
  /** How many of the well's top rows lie above the board. */
  hiddenRows?: number;
  piece: Piece | null;
  driver: Driver<Action>;
  /** Drawn over the cells. */
  children: ReactNode;
}

export function TetroBoard<Action>({
  well,
  hiddenRows = 0,
  piece,
  driver,
  children,
}: Props<Action>): ReactNode {
  const ghost = piece && landed(well, piece);
  const prompt = (driver.phase === 'waiting' || driver.phase === 'paused') && PROMPTS[driver.phase];
  const draggedColumns = useRef(0);

  const { tap } = driver;

  const drag = useDrag({
    onTap() {
      if (prompt) driver.run();
      else if (driver.scheme.tap) tap(driver.scheme.tap);
    },
    onMove({ across, direction }) {
      // A swipe down is never quite straight.
      if (direction === 'down') return;
      const columns = Math.trunc(across / COLUMN_PX);
      for (; draggedColumns.current < columns; draggedColumns.current++) tap('right');
      for (; draggedColumns.current > columns; draggedColumns.current--) tap('left');
    },
    onRelease(swipe) {
      if (swipe?.direction === 'down' && swipe.distance >= DROP_PX) tap('drop');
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
    <div className={styles.frame}>
      <Grid
        label="Tetro board"
        rows={well.length - hiddenRows}
        columns={WIDTH}
        cell={drawCell}
        className={styles.board}
        {...drag}
      />
      <div className={styles.over}>
        {children}
        <div className={styles.place} aria-live="polite">
          {prompt && (
            <p className={styles.prompt}>
              <b>{prompt[0]}</b> {prompt[1]}
            </p>
          )}
        </div>
        <StatusLine busy={driver.phase !== 'waiting'} />
      </div>
    </div>
  );
}
