import { type ReactNode, useRef } from 'react';
import { Grid } from '@/components/ui/Grid';
import { useDrag } from '@/components/ui/useDrag';
import { ARROWS, useKeys } from '@/components/ui/useKeys';
import { columnOf, type Direction, directionTo, rowOf, sizeOf } from '@/lib/engine/grid';
import { BLANK, type Tiles } from '@/lib/games/slido/tiles';
import { useSetting } from '@/lib/stores/settings';
import styles from './SlidoBoard.module.css';
import { TileCell } from './TileCell';

/** A swipe may start on any tile, so a shorter one is taken for a click that slipped. */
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

/** What a listener needs after a move: which tile went where, and where the gap is now. */
function describe(tiles: Tiles, from?: Tiles): string {
  const size = sizeOf(tiles);
  const blank = tiles.indexOf(BLANK);
  const gap = `Gap at row ${rowOf(blank, size) + 1}, column ${columnOf(blank, size) + 1}.`;
  const direction = from && directionTo(blank, from.indexOf(BLANK), size);
  return direction ? `${from[blank]} slid ${direction}. ${gap}` : gap;
}

export function SlidoBoard({ tiles, from, picture, hint, onSlide }: Props): ReactNode {
  const size = sizeOf(tiles);
  const numbers = useSetting('numbers');
  const hasHadFocus = useRef(false);

  useKeys(({ key }) => {
    const direction = hasHadFocus.current && ARROWS[key];
    if (direction) onSlide(direction);
    return Boolean(direction);
  });

  function tap(cell: number): void {
    const direction = directionTo(cell, tiles.indexOf(BLANK), size);
    if (direction) onSlide(direction);
  }

  const drag = useDrag({
    onTap: tap,
    onRelease: (swipe) =>
      swipe && (swipe.distance < SWIPE_PX ? tap(swipe.cell) : onSlide(swipe.direction)),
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
        onFocus={() => (hasHadFocus.current = true)}
        {...drag}
      />
      <p className="visually-hidden" aria-live="polite">
        {describe(tiles, from)}
      </p>
    </>
  );
}
