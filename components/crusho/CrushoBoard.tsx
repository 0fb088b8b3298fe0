import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import type { BoardProps } from '@/components/table/level';
import { Grid } from '@/components/ui/Grid';
import { commandFor } from '@/components/ui/keys';
import { type Drag, useDrag } from '@/components/ui/useDrag';
import { useSettled } from '@/components/ui/useSettled';
import { directionTo, neighbour, sizeOf } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';
import type { Hint } from '@/lib/games/crusho/hints';
import { cellName } from '@/lib/games/crusho/names';
import {
  type CrushoAction,
  type CrushoEvent,
  type CrushoState,
  dueAction,
} from '@/lib/games/crusho/rules';
import { assetUrl } from '@/lib/site';

import { CandyCell } from './CandyCell';
import styles from './CrushoBoard.module.css';
import { INPUTS } from './inputs';
import { Labels } from './Labels';
import { type Gesture, motionsOf } from './motion';

export const CANDIES = assetUrl('art/candies.svg');

/** A candy dragged this share of a cell is swapped when it is let go. */
const SWAP_SHARE = 0.3;

interface Props extends BoardProps<CrushoState, CrushoAction, CrushoEvent> {
  /** Differs for each new hint, which starts its pulse afresh. */
  hintCount?: number;
  hint?: Hint | null;
  selected?: number | null;
  onSelect?(cell: number | null): void;
}

export function CrushoBoard(props: Props): ReactNode {
  const { state, change, act, onSettled, hintCount, hint, selected = null, onSelect } = props;
  const { board } = state;
  const size = sizeOf(board);
  const canSwap = act !== undefined && !dueAction(state);
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  // Candies are put to rest between moves, so that the next move has less to paint before it shows.
  const [rested, setRested] = useState<typeof change>(null);
  useSettled(frame, state, onSettled);
  useSettled(frame, change, change ? () => setRested(change) : undefined);
  const [keyCursor, setCursor] = useState(0);
  // A board that a click has focused is never `:focus-visible`, even once keys are used on it.
  const [keyed, setKeyed] = useState(false);
  const cursor = Math.min(keyCursor, board.length - 1);
  const [latest, setLatest] = useState<Gesture & { on: CrushoState; count: number }>();
  // A gesture that made a swap belongs to the step that it led to; any other, to its own board.
  const gesture =
    latest && latest.on === (latest.kind === 'swap' ? change?.from : state) ? latest : null;
  const motions = motionsOf(board, rested === change ? null : change, gesture);

  function show(next: Gesture): void {
    setLatest({ ...next, on: state, count: (latest?.count ?? 0) + (next.kind === 'held' ? 0 : 1) });
  }

  function trySwap({ cell, direction }: Swap, share: number): void {
    if (!canSwap) return;
    const valid = act({ cell, direction });
    show({ cell, direction, share, kind: valid ? 'swap' : 'spring' });
    setCursor((valid ? neighbour(cell, direction, size) : null) ?? cell);
  }

  function pick(cell: number): void {
    const direction = selected !== null && directionTo(selected, cell, size);
    setCursor(cell);
    if (direction) trySwap({ cell: selected, direction }, 0);
    else onSelect?.(cell === selected ? null : cell);
  }

  function shareOf({ distance }: Drag): number {
    return Math.min(1, distance / (frame.current!.clientWidth / size));
  }

  const drag = useDrag({
    onTap: pick,
    onMove: (held) => canSwap && show({ ...held, share: shareOf(held), kind: 'held' }),
    onRelease(released) {
      if (released && shareOf(released) >= SWAP_SHARE) trySwap(released, shareOf(released));
      else if (gesture?.kind === 'held') show({ ...gesture, kind: 'dropped' });
    },
  });

  function onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(INPUTS, event);
    if (!command) return;
    if (command === 'pick') onSelect?.(cursor === selected ? null : cursor);
    else if (command === 'putDown') onSelect?.(null);
    else if (selected !== null && canSwap) trySwap({ cell: selected, direction: command }, 0);
    else setCursor(neighbour(cursor, command, size) ?? cursor);
    setKeyed(true);
  }

  const drawCell = (cell: number): ReactNode => (
    <CandyCell
      key={cell}
      id={id + cell}
      name={cellName(cell, size)}
      colour={board[cell]}
      selected={cell === selected}
      cursor={cell === cursor}
      pulse={hint?.cells.includes(cell) ? hintCount : undefined}
      arrow={hint?.cell === cell ? hint.direction : undefined}
      beat={motions[cell]?.kind && `${state.moves} ${state.score} ${latest?.count}`}
      {...motions[cell]}
    />
  );

  const refused =
    gesture?.kind === 'spring' && `${cellName(gesture.cell, size)} cannot go ${gesture.direction}.`;
  return (
    <div
      className={styles.labelled}
      style={{ '--size': size, '--candies': `url(${CANDIES})` } as CSSProperties}
    >
      <Labels size={size} />
      <div ref={frame} className={styles.frame}>
        <Grid
          label="Crusho board"
          rows={size}
          columns={size}
          cell={drawCell}
          className={styles.board}
          aria-activedescendant={id + cursor}
          onKeyDown={onKeyDown}
          data-keyed={keyed || undefined}
          onPointerDownCapture={() => setKeyed(false)}
          {...drag}
        />
      </div>
      <p className="visually-hidden" aria-live="polite">
        {refused}
      </p>
    </div>
  );
}
