import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { Grid } from '@/components/ui/Grid';
import { keyName } from '@/components/ui/keys';
import { columnOf, range, rowOf } from '@/lib/engine/grid';
import styles from './Make.module.css';

const STEPS: Partial<Record<string, readonly [x: number, y: number]>> = {
  '←': [-1, 0],
  '→': [1, 0],
  '↑': [0, -1],
  '↓': [0, 1],
};

interface Props {
  label: string;
  rows: number;
  columns: number;
  selected?: number;
  nameOf(cell: number): string;
  draw(cell: number): ReactNode;
  onPress(cell: number): void;
  /** The cells that a press has since been dragged across, or that an arrow with Shift has reached. */
  onSweep?(cells: number[]): void;
}

/** A board whose cells are pressed or swept by a finger, a mouse or the keyboard. */
export function CellGrid({
  label,
  rows,
  columns,
  selected,
  nameOf,
  draw,
  onPress,
  onSweep,
}: Props): ReactNode {
  const id = useId();
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, rows * columns - 1);
  const swept = useRef<number>(undefined);

  function cellAt(x: number, y: number): number {
    const within = (place: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(place)));
    return within(y, rows) * columns + within(x, columns);
  }

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return cellAt(((clientX - left) / width) * columns, ((clientY - top) / height) * rows);
  }

  /** A quick stroke skips cells, which are filled in along a straight line. */
  function cellsBetween(from: number, to: number): number[] {
    const [x, y] = [columnOf(from, columns), rowOf(from, columns)];
    const [across, down] = [columnOf(to, columns) - x, rowOf(to, columns) - y];
    const steps = Math.max(Math.abs(across), Math.abs(down));
    return range(steps).map((step) =>
      cellAt(x + 0.5 + (across * (step + 1)) / steps, y + 0.5 + (down * (step + 1)) / steps),
    );
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    swept.current = cellUnder(event);
    setCursor(swept.current);
    onPress(swept.current);
  }

  function onPointerMove(event: PointerEvent): void {
    if (swept.current === undefined || !event.isPrimary) return;
    const cells = cellsBetween(swept.current, cellUnder(event));
    if (cells.length === 0) return;
    swept.current = cells.at(-1);
    onSweep?.(cells);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    if (key === 'Space' || key === 'Enter') return onPress(cursor);
    const step = STEPS[key];
    if (!step) return;
    const next = cellAt(columnOf(cursor, columns) + step[0], rowOf(cursor, columns) + step[1]);
    setCursor(next);
    if (event.shiftKey) onSweep?.([cursor, next]);
  }

  return (
    <Grid
      {...{ label, rows, columns, onPointerDown, onPointerMove, onKeyDown }}
      className={styles.grid}
      style={{ '--rows': rows, '--columns': columns } as CSSProperties}
      aria-activedescendant={`${id}-${cursor}`}
      onLostPointerCapture={() => (swept.current = undefined)}
      cell={(cell) => (
        <div
          key={cell}
          id={`${id}-${cell}`}
          role="gridcell"
          aria-label={nameOf(cell)}
          aria-selected={cell === selected}
          data-cursor={cell === cursor || undefined}
        >
          {draw(cell)}
        </div>
      )}
    />
  );
}
