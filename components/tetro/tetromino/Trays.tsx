import { memo, type ReactNode } from 'react';
import { type Kind, tetromino } from '@/lib/games/tetro/tetrominoes';
import { PiecePreview } from '../Blocks';
import { padFor } from '../Pad';
import type { TetroControls } from '../useTetroControls';
import styles from './TetrominoPlay.module.css';

export const Next = memo(function Next({
  queue,
  count,
}: {
  queue: readonly Kind[];
  count: number;
}): ReactNode {
  return (
    <div className={styles.tray} role="group" aria-label="Next">
      <span>Next</span>
      {queue.slice(0, count).map((kind, place) => (
        <PiecePreview key={place} piece={tetromino(kind)} />
      ))}
    </div>
  );
});

/** The held piece's tray is its pad too. */
export const Held = memo(function Held({
  held,
  canHold,
  controls,
}: {
  held: Kind | null;
  canHold: boolean;
  controls: TetroControls;
}): ReactNode {
  return (
    <div className={styles.tray} role="group" aria-label="Held" data-spent={!canHold || undefined}>
      <button type="button" {...padFor(controls, 'hold')}>
        Hold
      </button>
      {held ? (
        <PiecePreview piece={tetromino(held)} />
      ) : (
        <svg viewBox="0 0 4 2" aria-hidden="true" />
      )}
    </div>
  );
});
