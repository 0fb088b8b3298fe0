import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import type { Direction } from '@/lib/engine/grid';
import { cellAt, clicksWithoutPointer } from './clicks';

/** A pointer that strays less than this has tapped. */
const TAP_PX = 10;

export interface Drag {
  /** The cell on which it began, in reading order. */
  cell: number;
  /** The main way that it has gone since, and how far in pixels. */
  direction: Direction;
  distance: number;
  /** How far it has gone to the right, in pixels. */
  across: number;
  byMouse: boolean;
}

interface Handlers {
  onTap(cell: number): void;
  onMove?(drag: Drag): void;
  /** Null if the browser took the pointer away. */
  onRelease(drag: Drag | null): void;
}

/** Turns a mouse, finger or pen on a board into taps and drags. Spread the result on the board. */
export function useDrag({ onTap, onMove, onRelease }: Handlers): DOMAttributes<HTMLElement> {
  const start = useRef<{ id: number; cell: number; x: number; y: number; dragged: boolean }>(null);

  function dragOf(event: PointerEvent): Drag | null {
    if (start.current?.id !== event.pointerId) return null;
    const across = event.clientX - start.current.x;
    const down = event.clientY - start.current.y;
    const distance = Math.max(Math.abs(across), Math.abs(down));
    start.current.dragged ||= distance >= TAP_PX;
    if (!start.current.dragged) return null;
    const sideways = across < 0 ? 'left' : 'right';
    const upright = down < 0 ? 'up' : 'down';
    const direction = Math.abs(across) > Math.abs(down) ? sideways : upright;
    return {
      cell: start.current.cell,
      direction,
      distance,
      across,
      byMouse: event.pointerType === 'mouse',
    };
  }

  return {
    onPointerDown(event) {
      const cell = cellAt(event);
      if (event.button !== 0 || !event.isPrimary || cell < 0) return;
      start.current = {
        id: event.pointerId,
        cell,
        x: event.clientX,
        y: event.clientY,
        dragged: false,
      };
      event.currentTarget.setPointerCapture(event.pointerId);
      event.currentTarget.focus({ preventScroll: true, focusVisible: false });
    },
    onPointerMove(event) {
      const drag = dragOf(event);
      if (drag) onMove?.(drag);
    },
    onPointerUp(event) {
      if (start.current?.id !== event.pointerId) return;
      const drag = dragOf(event);
      const { cell } = start.current;
      start.current = null;
      if (drag) onRelease(drag);
      else onTap(cell);
    },
    onPointerCancel() {
      start.current = null;
      onRelease(null);
    },
    ...clicksWithoutPointer((event) => {
      const cell = cellAt(event);
      if (cell >= 0) onTap(cell);
    }),
  };
}
