import {
  type CSSProperties,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import type { BoardProps } from '@/components/table/levelView';
import { Grid } from '@/components/ui/Grid';
import { commandFor } from '@/components/ui/keys';
import { type Drag, useDrag } from '@/components/ui/useDrag';
import { useSettled } from '@/components/ui/useSettled';
import { type Direction, directionTo, neighbour, range, sizeOf } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';
import type { Hint } from '@/lib/games/crusho/hints';
import { cellName, COLUMN_NAMES } from '@/lib/games/crusho/names';
import { CandyCell, type Look, type Sprite, type Timing } from './CandyCell';
import { INPUTS, jumpsFrom } from './inputs';
import { type Gesture, motionsOf, type Movement } from './motion';
import styles from './SwapBoard.module.css';

/** A candy dragged this share of a cell is swapped when it is let go. */
const SWAP_SHARE = 0.3;

/** What a level's screen adds to its board. */
export interface Picking {
  /** Its count differs for each new hint, which starts its pulse afresh. */
  hint?: Hint & { count?: number };
  selected?: number | null;
  onSelect?(cell: number | null): void;
}

interface Props<State> extends BoardProps<State, unknown, Movement>, Picking {
  sprite: Sprite;
  looksOf(state: State): readonly Look[];
  /** Nothing is due, so a swap can be tried. */
  isAtRest: boolean;
  /** It has letters above it and numbers beside it. */
  labelled?: boolean;
  /** It runs this many times as fast as usual. */
  speedUp?: number;
}

const Labels = memo(function Labels({ size }: { size: number }): ReactNode {
  return [styles.letters, styles.numbers].map((className, axis) => (
    <div key={axis} className={className} aria-hidden="true" translate="no">
      {range(size).map((place) => (
        <span key={place}>{axis === 0 ? COLUMN_NAMES[place] : place + 1}</span>
      ))}
    </div>
  ));
});

/** A square board on which neighbours are swapped by drag, taps or keys. */
export function SwapBoard<State>(props: Props<State>): ReactNode {
  const { state, change, act, onSettled, sprite, looksOf, hint, selected = null, onSelect } = props;
  const looks = looksOf(state);
  const size = sizeOf(looks);
  const canSwap = act !== undefined && props.isAtRest;
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  // Finished animations are removed between moves, so that the next move has less to paint.
  const [rested, setRested] = useState<typeof change>(null);
  useSettled(grid, state, onSettled);
  useSettled(grid, change, change ? () => setRested(change) : undefined);

  const [keyCursor, setCursor] = useState(0);
  const cursor = Math.min(keyCursor, looks.length - 1);
  const [latest, setLatest] = useState<Gesture & { on: State }>();
  // A gesture that made a swap belongs to the step that it led to; any other, to its own board.
  const gesture =
    latest && latest.on === (latest.kind === 'swap' ? change?.from : state) ? latest : null;
  const movement = rested === change ? undefined : change?.events[0];
  const before = movement && movement.kind !== 'swapped' ? looksOf(change!.from) : [];
  const motions = motionsOf(
    size,
    before.map(({ picture }) => picture),
    movement,
    gesture,
  );
  const waves = movement?.kind === 'crushed' ? Math.max(0, ...(movement.waves ?? [])) : 0;

  const [counted, setCounted] = useState({ change, gesture, count: 0 });
  if (counted.change !== change || counted.gesture !== gesture)
    setCounted({ change, gesture, count: counted.count + 1 });
  const timing: Timing = { count: counted.count, waves, speedUp: props.speedUp };

  const show = (next: Gesture): void => setLatest({ ...next, on: state });

  function trySwap({ cell, direction }: Swap, share: number): void {
    if (!canSwap) return;
    const valid = act({ cell, direction });
    show({ cell, direction, share, kind: valid ? 'swap' : 'spring' });
    setCursor((valid ? neighbour(cell, direction, size) : null) ?? cell);
  }

  const toggle = (cell: number): void =>
    onSelect?.(cell === selected || looks[cell].fixed ? null : cell);

  function pick(cell: number): void {
    const direction = selected !== null && directionTo(selected, cell, size);
    setCursor(cell);
    if (direction) trySwap({ cell: selected, direction }, 0);
    else toggle(cell);
  }

  function shareOf({ distance }: Drag): number {
    return Math.min(1, distance / (grid.current!.clientWidth / size));
  }

  const drag = useDrag({
    onTap: pick,
    onMove: (held) =>
      canSwap && !looks[held.cell].fixed && show({ ...held, share: shareOf(held), kind: 'held' }),
    onRelease(released) {
      if (released && shareOf(released) >= SWAP_SHARE) trySwap(released, shareOf(released));
      else if (gesture?.kind === 'held') show({ ...gesture, kind: 'dropped' });
    },
  });

  function steer(direction: Direction): void {
    if (selected !== null && canSwap) trySwap({ cell: selected, direction }, 0);
    else setCursor(neighbour(cursor, direction, size) ?? cursor);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(INPUTS, event);
    if (!command || (command === 'putDown' && selected === null)) return;
    event.preventDefault();
    const jumps: Record<string, number> = jumpsFrom(cursor, size);
    if (command === 'pick') toggle(cursor);
    else if (command === 'putDown') onSelect?.(null);
    else if (command in jumps) setCursor(jumps[command]);
    else steer(command as Direction);
  }

  const drawCell = (cell: number): ReactNode => (
    <CandyCell
      key={cell}
      id={id + cell}
      name={cellName(cell, size)}
      sprite={sprite}
      selected={cell === selected}
      cursor={cell === cursor}
      pulse={hint?.cells.includes(cell) ? (hint.count ?? 0) : undefined}
      arrow={hint?.cell === cell ? hint.direction : undefined}
      {...looks[cell]}
      {...motions[cell]}
      {...(motions[cell]?.kind && timing)}
    />
  );

  return (
    <div
      className={props.labelled ? styles.labelled : styles.plain}
      style={{ '--size': size } as CSSProperties}
    >
      {props.labelled && <Labels size={size} />}
      <Grid
        ref={grid}
        label="Crusho board"
        rows={size}
        columns={size}
        cell={drawCell}
        className={styles.board}
        aria-activedescendant={id + cursor}
        onKeyDown={onKeyDown}
        {...drag}
      />
      <p className="visually-hidden" aria-live="polite">
        {gesture?.kind === 'spring'
          ? `${cellName(gesture.cell, size)} cannot go ${gesture.direction}.`
          : ''}
      </p>
    </div>
  );
}
