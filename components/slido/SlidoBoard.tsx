import { type ReactNode, useRef } from 'react';
import { Grid } from '@/components/ui/Grid';
import { useDrag } from '@/components/ui/useDrag';
import { ARROWS, useKeys } from '@/components/ui/useKeys';
import { type Direction, directionTo, sizeOf } from '@/lib/engine/grid';
import { BLANK, type Tiles } from '@/lib/games/slido/tiles';
import { useSetting } from '@/lib/stores/settings';
import { describeRows, describeSlide } from './describe';
import styles from './SlidoBoard.module.css';
import { TileCell } from './TileCell';

/** A shorter swipe is a tap that slipped. */
const SWIPE_PX = 24;

interface Props {
  tiles: Tiles;
  /** The position that the tiles glide from. */
  from?: Tiles;
  picture?: string;
  /** The cell whose tile to mark. */
  hint: number | null;
  onSlide(direction: Direction): void;
}

export function SlidoBoard({ tiles, from, picture, hint, onSlide }: Props): ReactNode {
  const size = sizeOf(tiles);
  const numbers = useSetting('numbers');
  const hasHadFocus = useRef(false);
  const rowsInWords = describeRows(tiles);

  useKeys(({ key }) => {
    const direction = hasHadFocus.current && ARROWS[key];
    if (direction) onSlide(direction);
    return Boolean(direction);
  });

  const wayOf = (cell: number): Direction | undefined =>
    directionTo(cell, tiles.indexOf(BLANK), size);

  function tap(cell: number): void {
    const direction = wayOf(cell);
    if (direction) onSlide(direction);
  }

  const drag = useDrag({
    onTap: tap,
    onRelease(swipe) {
      if (!swipe) return;
      if (swipe.distance < SWIPE_PX) tap(swipe.cell);
      // A finger may swipe anywhere on the board; a mouse drags the tile that it holds.
      else if (!swipe.byMouse || swipe.direction === wayOf(swipe.cell)) onSlide(swipe.direction);
    },
  });

  const drawCell = (cell: number): ReactNode => (
    <TileCell
      key={cell}
      size={size}
      cell={cell}
      tile={tiles[cell]}
      origin={from?.indexOf(tiles[cell]) ?? cell}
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
        aria-describedby="rows"
        onFocus={() => (hasHadFocus.current = true)}
        {...drag}
      />
      <p className="visually-hidden" aria-live="polite">
        {describeSlide(tiles, from) ?? rowsInWords}
      </p>
      <p id="rows" hidden>
        {rowsInWords}
      </p>
    </>
  );
}
