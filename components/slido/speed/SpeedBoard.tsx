import { memo, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useSetting } from '@/components/player/context';
import type { BoardProps } from '@/components/table/levelView';
import { Grid } from '@/components/ui/Grid';
import { useSettled } from '@/components/ui/useSettled';
import { columnOf, type Direction, rowOf, sizeOf } from '@/lib/engine/grid';
import { HOVER } from '@/lib/games/slido/manifest';
import type { SpeedAction, SpeedEvent, SpeedState } from '@/lib/games/slido/speed';
import { BLANK, cellToSlide, type Tiles } from '@/lib/games/slido/tiles';
import { HintArrow } from '@/components/ui/HintArrow';
import { describeRows } from '../describe';
import { createPainter, type Painter } from './painter';
import styles from './SpeedBoard.module.css';
import { useTrace } from './useTrace';

const Cell = memo(function Cell({ tile, hint }: { tile: number; hint?: Direction }): ReactNode {
  return (
    <div role="gridcell" aria-label={tile === BLANK ? 'Empty' : `Tile ${tile}`}>
      {hint && <HintArrow direction={hint} />}
    </div>
  );
});

/** A canvas, where a slide costs no style or layout. The grid over it takes the input, and is what screen readers see. */
function Picture({ tiles, from }: { tiles: Tiles; from?: Tiles }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  useLayoutEffect(() => (painter.current = createPainter(canvas.current!)).stop, []);
  useLayoutEffect(() => painter.current!.show(tiles, from), [tiles, from]);
  return <canvas ref={canvas} className={styles.picture} aria-hidden="true" data-deal />;
}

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
      <Picture tiles={tiles} from={slide && change?.from.tiles} />
      <Grid
        ref={grid}
        label="Slido board"
        rows={size}
        columns={size}
        className={styles.board}
        aria-describedby={rowsId}
        cell={(cell) => (
          <Cell
            key={cell}
            tile={tiles[cell]}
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
