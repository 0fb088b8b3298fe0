import { type PointerEvent, useRef } from 'react';
import type { Gestures } from '@/components/table/TableParts';
import { clicksWithoutPointer } from '@/components/ui/clicks';
import type { TetroControls } from './useTetroControls';

/** How far a finger travels for one column and one row, and how little for a tap. */
const COLUMN_PX = 26;
const ROW_PX = 22;
const TAP_PX = 10;
/** A finger that stays longer than this was only resting. */
const LONGEST_TAP_MS = 500;
/** A stroke is a flick if its last stretch went this far, this fast, and it did not then linger. */
const FLICK_PX = 30;
const FLICK_PX_PER_MS = 0.4;
const STRETCH_MS = 150;

interface Point {
  x: number;
  y: number;
  time: number;
}

interface Stroke {
  path: Point[];
  /** How far it has gone since the last column and row that it moved the piece. */
  across: number;
  down: number;
  strayed: boolean;
}

const pointOf = ({ clientX, clientY, timeStamp }: PointerEvent): Point => ({
  x: clientX,
  y: clientY,
  time: timeStamp,
});

function flickOf(path: readonly Point[], liftedAt: number): 'drop' | 'hold' | undefined {
  const last = path[path.length - 1];
  const first = path.find(
    ({ time }, index) => last.time - time <= STRETCH_MS || index === path.length - 2,
  )!;
  const [across, down] = [last.x - first.x, last.y - first.y];
  const speed = Math.abs(down) / Math.max(1, last.time - first.time);
  const isFlick =
    Math.abs(down) >= FLICK_PX && Math.abs(down) > Math.abs(across) / 2 && speed >= FLICK_PX_PER_MS;
  if (isFlick && liftedAt - last.time <= STRETCH_MS) return down > 0 ? 'drop' : 'hold';
}

const boardAt = ({ target }: { target: EventTarget }): HTMLElement | null =>
  (target as Element).closest('[role="grid"]');

/**
 * Each finger, whatever the others do: a drag steers, a flick drops or holds, and a tap turns the
 * piece or starts the round. While the round is running, a finger can do so anywhere on the table.
 */
export function useGestures(controls: TetroControls): Gestures {
  const strokes = useRef(new Map<number, Stroke>());
  const isRunning = controls.phase === 'running';
  const send = (action: string, sinceMs?: number): unknown =>
    isRunning && controls.once(action, sinceMs);

  function tap(moment: number): void {
    if (isRunning) controls.press('turn', moment);
    else controls.run();
  }

  return {
    'data-touch-plays': isRunning || undefined,
    onPointerDown(event) {
      const board = boardAt(event);
      const isOnTable =
        isRunning && event.pointerType !== 'mouse' && !(event.target as Element).closest('button');
      if (event.button !== 0 || !(board || isOnTable)) return;
      strokes.current.set(event.pointerId, {
        path: [pointOf(event)],
        across: 0,
        down: 0,
        strayed: false,
      });
      (board ?? event.currentTarget).setPointerCapture(event.pointerId);
      board?.focus({ preventScroll: true, focusVisible: false });
    },
    onPointerMove(event) {
      const stroke = strokes.current.get(event.pointerId);
      if (!stroke) return;
      const [start, last, point] = [
        stroke.path[0],
        stroke.path[stroke.path.length - 1],
        pointOf(event),
      ];
      const [across, down] = [point.x - last.x, point.y - last.y];
      stroke.path.push(point);
      stroke.strayed ||= Math.hypot(point.x - start.x, point.y - start.y) >= TAP_PX;
      // No stroke is quite straight, so each part of it counts only the way that it mostly goes.
      if (Math.abs(across) >= Math.abs(down)) stroke.across += across;
      else stroke.down = Math.max(0, stroke.down + down);
      for (; stroke.across >= COLUMN_PX; stroke.across -= COLUMN_PX) send('right');
      for (; stroke.across <= -COLUMN_PX; stroke.across += COLUMN_PX) send('left');
      for (; stroke.down >= ROW_PX; stroke.down -= ROW_PX) send('down');
    },
    onPointerUp({ pointerId, timeStamp }) {
      const stroke = strokes.current.get(pointerId);
      strokes.current.delete(pointerId);
      if (!stroke) return;
      const flick = flickOf(stroke.path, timeStamp);
      const lasted = timeStamp - stroke.path[0].time;
      if (flick) send(flick, Math.min(lasted, STRETCH_MS));
      else if (!stroke.strayed && (lasted < LONGEST_TAP_MS || !isRunning)) tap(timeStamp);
    },
    onPointerCancel: ({ pointerId }) => strokes.current.delete(pointerId),
    ...clicksWithoutPointer((event) => boardAt(event) && tap(event.timeStamp)),
  };
}
