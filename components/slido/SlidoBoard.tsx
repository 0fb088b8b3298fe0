import { type ReactNode, useId, useRef } from 'react';
import type { BoardProps } from '@/components/table/level';
import { Grid } from '@/components/ui/Grid';
import { useDrag } from '@/components/ui/useDrag';
import { useSettled } from '@/components/ui/useSettled';
import { type Direction, directionTo, sizeOf } from '@/lib/engine/grid';
import { NUMBERS } from '@/lib/games/slido/manifest';
import type { SlidoAction, SlidoEvent, SlidoState } from '@/lib/games/slido/rules';
import { BLANK } from '@/lib/games/slido/tiles';
import { useSetting } from '@/lib/stores/settings';
import { describeRows, describeSlide } from './describe';
import { usePicture } from './pictures';
import styles from './SlidoBoard.module.css';
import { TileCell } from './TileCell';

/** A shorter swipe is a tap that slipped. */
const SWIPE_PX = 24;

interface Props extends BoardProps<SlidoState, SlidoAction, SlidoEvent> {
  /** The cell whose tile to mark. */
  hint?: number | null;
  onFocus?(): void;
}

export function SlidoBoard({
  deal,
  state,
  change,
  act,
  onSettled,
  hint,
  onFocus,
}: Props): ReactNode {
  const { tiles } = state;
  const size = sizeOf(tiles);
  const picture = usePicture(deal.seed);
  const numbers = useSetting(NUMBERS);
  const rowsInWords = describeRows(tiles);
  const rowsId = useId();
  const grid = useRef<HTMLDivElement>(null);
  useSettled(grid, state, onSettled);

  const wayOf = (cell: number): Direction | undefined =>
    directionTo(cell, tiles.indexOf(BLANK), size);

  function tap(cell: number): void {
    const direction = wayOf(cell);
    if (direction) act?.(direction);
  }

  const drag = useDrag({
    onTap: tap,
    onRelease(swipe) {
      if (!swipe) return;
      if (swipe.distance < SWIPE_PX) tap(swipe.cell);
      // A finger may swipe anywhere on the board; a mouse drags the tile that it holds.
      else if (!swipe.byMouse || swipe.direction === wayOf(swipe.cell)) act?.(swipe.direction);
    },
  });

  const drawCell = (cell: number): ReactNode => (
    <TileCell
      key={cell}
      size={size}
      cell={cell}
      tile={tiles[cell]}
      origin={change?.from.tiles.indexOf(tiles[cell]) ?? cell}
      picture={picture}
      numbered={numbers}
      hinted={cell === hint}
    />
  );

  return (
    <>
      <Grid
        label="Slido board"
        rows={size}
        columns={size}
        cell={drawCell}
        className={styles.board}
        ref={grid}
        aria-describedby={rowsId}
        onFocus={onFocus}
        {...drag}
      />
      <p className="visually-hidden" aria-live="polite">
        {describeSlide(tiles, change?.events[0]) ?? rowsInWords}
      </p>
      <p id={rowsId} hidden>
        {rowsInWords}
      </p>
    </>
  );
}
