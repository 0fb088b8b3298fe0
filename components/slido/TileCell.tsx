import { type CSSProperties, memo, type ReactNode } from 'react';
import { HintArrow } from '@/components/ui/HintArrow';
import { columnOf, type Direction, rowOf } from '@/lib/engine/grid';
import { BLANK } from '@/lib/games/slido/tiles';
import styles from './SlidoBoard.module.css';

interface Props {
  size: number;
  cell: number;
  tile: number;
  /** The cell whose part of the picture it shows. The gap has one only once the round is won. */
  home?: number;
  /** The cell that the tile glides from. */
  origin: number;
  picture?: string;
  numbered: boolean;
  look?: string;
  hint?: Direction;
  /** A hint is taking this tile somewhere, or another to this cell. */
  isAimed: boolean;
  isTarget: boolean;
}

export const TileCell = memo(function TileCell({
  size,
  cell,
  tile,
  home,
  origin,
  picture,
  numbered,
  look,
  hint,
  isAimed,
  isTarget,
}: Props): ReactNode {
  const isGap = tile === BLANK;
  const style = home !== undefined && {
    '--home-x': columnOf(home, size),
    '--home-y': rowOf(home, size),
    '--from-x': columnOf(origin, size) - columnOf(cell, size),
    '--from-y': rowOf(origin, size) - rowOf(cell, size),
  };
  return (
    <td
      role="gridcell"
      aria-label={isGap ? 'Empty' : `Tile ${tile}`}
      aria-current={hint && 'step'}
      className={styles.cell}
    >
      {style && (
        <div
          key={tile}
          className={styles.tile}
          style={style as CSSProperties}
          data-motion={isGap ? 'fill' : origin === cell ? undefined : 'glide'}
          data-hint={hint}
          data-look={look}
        >
          {picture && <img src={picture} alt="" draggable={false} />}
          {numbered && !isGap && <span>{tile}</span>}
        </div>
      )}
      {isAimed && <i className={styles.ring} />}
      {isTarget && <i className={styles.target} />}
      {hint && <HintArrow direction={hint} />}
    </td>
  );
});
