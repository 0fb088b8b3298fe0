import { type CSSProperties, type ReactNode, useId, useRef } from 'react';
import { useSetting } from '@/components/player/context';
import type { BoardProps } from '@/components/table/levelView';
import { boardAttributes } from '@/components/ui/Grid';
import { useDrag } from '@/components/ui/useDrag';
import { useSettled } from '@/components/ui/useSettled';
import { type Direction, directionTo, range, sizeOf } from '@/lib/engine/grid';
import { NUMBERS } from '@/lib/games/slido/manifest';
import {
  slido,
  type SlidoAction,
  type SlidoEvent,
  type SlidoState,
} from '@/lib/games/slido/classic';
import type { SlideMark } from '@/lib/games/slido/method/reasons';
import { BLANK, cellToSlide, homeOf } from '@/lib/games/slido/tiles';
import { describeRows, describeSlide } from './describe';
import { usePicture } from './pictures';
import styles from './SlidoBoard.module.css';
import { TileCell } from './TileCell';

/** A shorter swipe is a tap that slipped. */
const SWIPE_PX = 24;

export interface Props extends BoardProps<SlidoState, SlidoAction, SlidoEvent> {
  /** A slide to point out. */
  hint?: Direction;
  /** The tile that the hint is about, and the cell that it is going to. */
  aim?: SlideMark['aim'];
  onFocus?(): void;
}

/** How a board's tiles look. */
interface Looks {
  picture?: string;
  numbered: boolean;
  /** Names a tile's look, for a level's own styles. */
  lookOf?(tile: number, cell: number): string;
}

/** The board with the player's picture on its tiles. */
export function SlidoBoard(props: Props): ReactNode {
  return (
    <TileBoard {...props} picture={usePicture(props.deal.seed)} numbered={useSetting(NUMBERS)} />
  );
}

export function TileBoard({
  state,
  change,
  act,
  onSettled,
  hint,
  aim,
  onFocus,
  picture,
  numbered,
  lookOf,
}: Props & Looks): ReactNode {
  const { tiles, goal } = state;
  const size = sizeOf(tiles);
  const rowsInWords = describeRows(tiles);
  const rowsId = useId();
  const table = useRef<HTMLTableElement>(null);
  useSettled(table, state, onSettled);
  const hinted = hint && cellToSlide(tiles, hint);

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

  // Only a picture closes up when it is whole.
  const isWon = !lookOf && slido.status(state) === 'won';
  const drawCell = (cell: number): ReactNode => (
    <TileCell
      key={cell}
      size={size}
      cell={cell}
      tile={tiles[cell]}
      home={tiles[cell] === BLANK ? (isWon ? cell : undefined) : homeOf(tiles[cell], goal)}
      origin={change?.from.tiles.indexOf(tiles[cell]) ?? cell}
      picture={picture}
      isAimed={tiles[cell] === aim?.tile}
      isTarget={cell === aim?.cell}
      numbered={numbered}
      look={lookOf?.(tiles[cell], cell)}
      hint={cell === hinted ? hint : undefined}
    />
  );

  return (
    <>
      <table
        ref={table}
        {...boardAttributes('Slido board', styles.board)}
        style={{ '--size': size } as CSSProperties}
        data-won={isWon || undefined}
        aria-describedby={rowsId}
        onFocus={onFocus}
        {...drag}
      >
        <tbody>
          {range(size).map((row) => (
            <tr key={row} role="row">
              {range(size).map((column) => drawCell(row * size + column))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="visually-hidden" aria-live="polite">
        {describeSlide(tiles, change?.events[0]) ?? rowsInWords}
      </p>
      <p id={rowsId} hidden>
        {rowsInWords}
      </p>
    </>
  );
}
