import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import { Grid } from '@/components/ui/Grid';
import { type Drag, useDrag } from '@/components/ui/useDrag';
import { ARROWS, isOnBoard, useKeys } from '@/components/ui/useKeys';
import { directionTo, neighbour, sizeOf } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';
import type { Hint } from '@/lib/games/crusho/hints';
import { cellName } from '@/lib/games/crusho/names';
import type { CrushoAction, CrushoState } from '@/lib/games/crusho/rules';
import { assetUrl } from '@/lib/site';
import type { Change } from '@/lib/stores/session';
import { CandyCell } from './CandyCell';
import styles from './CrushoBoard.module.css';
import { Labels } from './Labels';
import { type Gesture, motionsOf } from './motion';
import { useWhileAnimating } from './useWhileAnimating';

export const CANDIES = assetUrl('art/candies.svg');

/** A candy dragged this share of a cell is swapped when it is let go. */
const SWAP_SHARE = 0.3;

interface Props {
  state: CrushoState;
  change: Change<CrushoState, CrushoAction> | null;
  /** Differs for each new hint, which starts its pulse afresh. */
  hintCount?: number;
  hint: Hint | null;
  selected: number | null;
  canSwap: boolean;
  onSelect(cell: number | null): void;
  /** Says whether the swap was valid. */
  onSwap(swap: Swap): boolean;
}

export function CrushoBoard({
  state,
  change,
  hintCount,
  hint,
  selected,
  canSwap,
  onSelect,
  onSwap,
}: Props): ReactNode {
  const { board } = state;
  const size = sizeOf(board);
  const frame = useRef<HTMLDivElement>(null);
  const [keyCursor, setCursor] = useState(0);
  // A board that a click has focused is never `:focus-visible`, even once keys are used on it.
  const [keyed, setKeyed] = useState(false);
  const cursor = Math.min(keyCursor, board.length - 1);
  const [latest, setLatest] = useState<Gesture & { on: CrushoState; count: number }>();
  // A gesture that made a swap belongs to the step that it led to; any other, to its own board.
  const gesture =
    latest && latest.on === (latest.kind === 'swap' ? change?.from : state) ? latest : null;
  const motions = motionsOf(board, useWhileAnimating(change), gesture);

  function show(next: Gesture): void {
    setLatest({ ...next, on: state, count: (latest?.count ?? 0) + (next.kind === 'held' ? 0 : 1) });
  }

  function trySwap({ cell, direction }: Swap, share: number): void {
    if (!canSwap) return;
    const valid = onSwap({ cell, direction });
    show({ cell, direction, share, kind: valid ? 'swap' : 'spring' });
    setCursor((valid ? neighbour(cell, direction, size) : null) ?? cell);
  }

  function pick(cell: number): void {
    const direction = selected !== null && directionTo(selected, cell, size);
    setCursor(cell);
    if (direction) trySwap({ cell: selected, direction }, 0);
    else onSelect(cell === selected ? null : cell);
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

  useKeys((event) => {
    if (!isOnBoard(event)) return false;
    const direction = ARROWS[event.key];
    if (direction && selected !== null && canSwap) trySwap({ cell: selected, direction }, 0);
    else if (direction) setCursor(neighbour(cursor, direction, size) ?? cursor);
    else if (event.key === 'Enter' || event.key === ' ')
      onSelect(cursor === selected ? null : cursor);
    else if (event.key === 'Escape') onSelect(null);
    else return false;
    setKeyed(true);
    return true;
  });

  const drawCell = (cell: number): ReactNode => (
    <CandyCell
      key={cell}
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
          aria-activedescendant={`candy-${cellName(cursor, size)}`}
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
