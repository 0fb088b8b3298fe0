import { type CSSProperties, memo, type ReactNode, useId, useRef } from 'react';
import type { BoardProps } from '@/components/table/level';
import { Grid } from '@/components/ui/Grid';
import { useSettled } from '@/components/ui/useSettled';
import { columnOf, type Direction, rowOf, sizeOf } from '@/lib/engine/grid';
import { HOVER } from '@/lib/games/slido/manifest';
import type { SpeedAction, SpeedEvent, SpeedState } from '@/lib/games/slido/speed';
import { BLANK, cellToSlide, homeOf, type Tiles } from '@/lib/games/slido/tiles';
import { useSetting } from '@/lib/stores/settings';
import { Pointer } from '@/components/ui/Pointer';
import { describeRows } from '../describe';
import styles from './SpeedBoard.module.css';
import { useTrace } from './useTrace';

interface CellProps {
  tile: number;
  size: number;
  /** The way that the tile has just come. */
  slid?: Direction;
  hint?: Direction;
}

const Cell = memo(function Cell({ tile, size, slid, hint }: CellProps): ReactNode {
  return (
    <div role="gridcell" aria-label={tile === BLANK ? 'Empty' : `Tile ${tile}`}>
      {tile !== BLANK && (
        <div
          key={tile}
          className={styles.tile}
          style={{ '--row': rowOf(homeOf(tile), size) } as CSSProperties}
          data-slid={slid}
        >
          {tile}{' '}
        </div>
      )}
      {hint && <Pointer direction={hint} />}
    </div>
  );
});

function describeSlide(tiles: Tiles, slide: SpeedEvent): string {
  const [size, gap] = [sizeOf(tiles), tiles.indexOf(BLANK)];
  return `${slide.tiles.join(', ')} slid ${slide.direction}. Gap at row ${rowOf(gap, size) + 1}, column ${columnOf(gap, size) + 1}.`;
}

export function SpeedBoard({
  state,
  change,
  act,
  onSettled,
  hint,
}: BoardProps<SpeedState, SpeedAction, SpeedEvent> & { hint?: Direction }): ReactNode {
  const { tiles } = state;
  const size = sizeOf(tiles);
  const slide = change?.events[0];
  const rowsInWords = describeRows(tiles);
  const rowsId = useId();
  const grid = useRef<HTMLDivElement>(null);
  useSettled(grid, state, onSettled);
  const trace = useTrace(size, useSetting(HOVER), (cell) => act?.(cell));

  return (
    <div className={styles.tray}>
      <Grid
        ref={grid}
        label="Slido board"
        rows={size}
        columns={size}
        className={styles.board}
        style={{ '--size': size } as CSSProperties}
        aria-describedby={rowsId}
        cell={(cell) => (
          <Cell
            key={cell}
            tile={tiles[cell]}
            size={size}
            slid={slide?.tiles.includes(tiles[cell]) ? slide.direction : undefined}
            hint={hint && cell === cellToSlide(tiles, hint) ? hint : undefined}
          />
        )}
        {...trace}
      />
      <p className="visually-hidden" aria-live="polite">
        {slide ? describeSlide(tiles, slide) : rowsInWords}
      </p>
      <p id={rowsId} hidden>
        {rowsInWords}
      </p>
    </div>
  );
}
