import { type CSSProperties, memo, type ReactNode } from 'react';
import { columnOf, rowOf } from '@/lib/engine/grid';
import { BLANK } from '@/lib/games/slido/tiles';
import styles from './SlidoBoard.module.css';

interface Props {
  size: number;
  cell: number;
  tile: number;
  /** The cell that the tile glides from. */
  origin: number;
  picture?: string;
  numbered: boolean;
  hinted: boolean;
}

export const TileCell = memo(function TileCell({
  size,
  cell,
  tile,
  origin,
  picture,
  numbered,
  hinted,
}: Props): ReactNode {
  if (tile === BLANK) return <div role="gridcell" aria-label="Empty" className={styles.cell} />;
  const style = {
    '--home-x': columnOf(tile - 1, size),
    '--home-y': rowOf(tile - 1, size),
    '--from-x': columnOf(origin, size) - columnOf(cell, size),
    '--from-y': rowOf(origin, size) - rowOf(cell, size),
  } as CSSProperties;
  return (
    <div role="gridcell" aria-label={`Tile ${tile}`} className={styles.cell}>
      <div
        key={tile}
        className={styles.tile}
        style={style}
        data-moved={origin !== cell || undefined}
        data-hint={hinted || undefined}
      >
        {picture && <img src={picture} alt="" draggable={false} />}
        {numbered && <span>{tile}</span>}
      </div>
    </div>
  );
});
