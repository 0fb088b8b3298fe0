import { type CSSProperties, memo, type ReactNode, useMemo, useRef } from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { boardAttributes } from '@/components/ui/Grid';
import { useSettled } from '@/components/ui/useSettled';
import { range } from '@/lib/engine/grid';
import type { TetroEvent } from '@/lib/games/tetro/events';
import {
  type Cell,
  landed,
  type Piece,
  type PieceMark,
  type Well as Cells,
  WIDTH,
} from '@/lib/games/tetro/well';
import { Blocks } from '../Blocks';
import { labelOf } from '../labels';
import styles from './Well.module.css';

export const HEIGHT = 20;

function rowOf(well: Cells, y: number, piece: Piece | null): string {
  return String(well[y].map((_, x) => labelOf(well, piece, x, y)));
}

/** A row of the grid, for screen readers. It draws nothing. */
const Row = memo(function Row({ labels }: { labels: string }): ReactNode {
  return (
    <div role="row">
      {labels.split(',').map((label, x) => (
        <div key={x} role="gridcell" aria-label={label} />
      ))}
    </div>
  );
});

/** The locked blocks, a picture to a row, so that the rows above a clear can come down. */
const Stack = memo(function Stack({
  well,
  hidden,
  cleared,
}: {
  well: Cells;
  hidden: number;
  cleared: readonly number[];
}): ReactNode {
  const stayed = range(well.length).filter((y) => !cleared.includes(y));
  return well.map((row, y) => {
    const kinds = [...new Set(row)].filter((kind) => kind !== null);
    const fell = y - (stayed[y - cleared.length] ?? y);
    const style = { '--y': y - hidden, '--fell': fell } as CSSProperties;
    return (
      kinds.length > 0 && (
        <svg
          key={y}
          className={styles.row}
          style={style}
          data-fell={fell > 0 || undefined}
          viewBox={`0 0 ${WIDTH} 1`}
        >
          {kinds.map((kind) => (
            <Blocks
              key={kind}
              kind={kind}
              cells={row.flatMap((cell, x): Cell[] => (cell === kind ? [[x, 0]] : []))}
            />
          ))}
        </svg>
      )
    );
  });
});

const Shape = memo(function Shape({ kind, shape }: Pick<Piece, 'kind' | 'shape'>): ReactNode {
  return (
    <svg viewBox="0 0 4 4">
      <Blocks kind={kind} cells={shape} />
    </svg>
  );
});

/** A piece is one picture on a layer of its own, so that moving it paints nothing. */
function Moving({
  piece,
  hidden,
  className,
}: {
  piece: Piece;
  hidden: number;
  className: string;
}): ReactNode {
  return (
    <div
      className={className}
      style={{ transform: `translate(${piece.x * 25}%,${(piece.y - hidden) * 25}%)` }}
    >
      <Shape kind={piece.kind} shape={piece.shape} />
    </div>
  );
}

const NO_ROWS: readonly number[] = [];

interface Props extends BoardProps<{ well: Cells; piece: Piece | null }, unknown, TetroEvent> {
  hint?: PieceMark;
  /** How many of the well's rows are on the board. */
  height?: number;
}

export function Well({ state, change, act, onSettled, hint, height = HEIGHT }: Props): ReactNode {
  const { well, piece } = state;
  const hidden = well.length - height;
  const picture = useRef<HTMLDivElement>(null);
  useSettled(picture, state, onSettled);
  const cleared = change?.events.find((event) => event.kind === 'filled')?.rows ?? NO_ROWS;

  const still = useMemo(() => range(well.length).map((y) => rowOf(well, y, null)), [well]);

  return (
    <div className={styles.well} style={{ '--rows': height } as CSSProperties}>
      <div ref={picture} className={styles.picture} aria-hidden="true">
        <div className={styles.cells} data-deal>
          <Stack well={well} hidden={hidden} cleared={cleared} />
          {piece && (!hint || act) && (
            <Moving piece={landed(well, piece)} hidden={hidden} className={styles.ghost} />
          )}
          {piece && <Moving piece={piece} hidden={hidden} className={styles.piece} />}
          {hint?.played && <Moving piece={hint.played} hidden={hidden} className={styles.played} />}
          {hint?.better && <Moving piece={hint.better} hidden={hidden} className={styles.hint} />}
        </div>
      </div>
      <div {...boardAttributes('Tetro board', styles.grid)}>
        {range(height).map((row) => {
          const y = row + hidden;
          return (
            <Row
              key={row}
              labels={piece && y >= piece.y && y < piece.y + 4 ? rowOf(well, y, piece) : still[y]}
            />
          );
        })}
      </div>
    </div>
  );
}
