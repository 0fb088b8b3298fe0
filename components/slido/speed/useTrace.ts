import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import { cellAt, clicksWithoutPointer } from '@/components/ui/clicks';
import { columnOf, rowOf } from '@/lib/engine/grid';

/** A pointer keeps its cell until it is this much of a cell outside, so that a tremble moves nothing. */
const SLACK = 0.1;

/** Across and down, in cells from the board's top left corner. */
type Point = readonly [x: number, y: number];

/**
 * The cells at which a pointer turns or stops on its way from a cell to a point. A quick one can cut
 * a corner between two reports; it is taken to have gone first the way that it has gone farthest.
 */
function turnsTo([column, row]: Point, [x, y]: Point): Point[] {
  const [across, down] = [Math.abs(x - column - 0.5), Math.abs(y - row - 0.5)];
  const toColumn = across > 0.5 + SLACK ? Math.floor(x) : column;
  const toRow = down > 0.5 + SLACK ? Math.floor(y) : row;
  if (toColumn === column && toRow === row) return [];
  if (toColumn === column || toRow === row) return [[toColumn, toRow]];
  return [across > down ? [toColumn, row] : [column, toRow], [toColumn, toRow]];
}

/**
 * Presses the cell on which a pointer goes down, and each that it then reaches. Spread the result on
 * the board.
 * @param hovers Whether a mouse does so with no button down.
 */
export function useTrace(
  size: number,
  hovers: boolean,
  press: (cell: number) => void,
): DOMAttributes<HTMLElement> {
  /** The cell that each pointer is on, so that two thumbs can play. */
  const held = useRef(new Map<number, Point>());

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const onBoard = (share: number): number => Math.min(Math.max(share * size, 0), size - SLACK);
    return [onBoard((clientX - left) / width), onBoard((clientY - top) / height)];
  }

  function reach({ pointerId }: PointerEvent, point: Point): void {
    const [column, row] = point.map(Math.floor);
    held.current.set(pointerId, [column, row]);
    press(row * size + column);
  }

  const release = ({ pointerId }: PointerEvent): void => void held.current.delete(pointerId);

  return {
    onPointerDown(event) {
      // By its target, as a screen reader's pointer may have no true position.
      const cell = cellAt(event);
      if (event.button !== 0 || cell < 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      event.currentTarget.focus({ preventScroll: true, focusVisible: false });
      reach(event, [columnOf(cell, size), rowOf(cell, size)]);
    },
    onPointerMove(event) {
      const cell = held.current.get(event.pointerId);
      if (cell) turnsTo(cell, pointOf(event)).forEach((turn) => reach(event, turn));
      else if (hovers && event.pointerType === 'mouse') reach(event, pointOf(event));
    },
    onPointerUp: release,
    onPointerLeave: release,
    ...clicksWithoutPointer((event) => {
      const cell = cellAt(event);
      if (cell >= 0) press(cell);
    }),
  };
}
