import type { DOMAttributes, MouseEvent } from 'react';

/** A pointer's click follows its lifting at once. This allows for a slow device. */
const CLICK_FOLLOWS_MS = 500;

const liftedAt = new WeakMap<EventTarget, number>();

/**
 * For an element that acts on pointer events: calls back for a click that came without them.
 * A keyboard, voice control and some screen readers send such clicks. Other screen readers send
 * pointer events too, and nothing in the click itself tells the two apart in every browser.
 */
export function clicksWithoutPointer(
  onClick: (event: MouseEvent<HTMLElement>) => void,
): DOMAttributes<HTMLElement> {
  return {
    onPointerUpCapture: ({ currentTarget, timeStamp }) => liftedAt.set(currentTarget, timeStamp),
    onClick(event) {
      const sinceLift = event.timeStamp - (liftedAt.get(event.currentTarget) ?? -Infinity);
      liftedAt.delete(event.currentTarget);
      if (sinceLift > CLICK_FOLLOWS_MS) onClick(event);
    },
  };
}

/** The place, in reading order, of the board's cell on which an event happened, or -1. */
export function cellAt({ currentTarget, target }: MouseEvent): number {
  const cells = [...currentTarget.querySelectorAll('[role="gridcell"]')];
  return cells.findIndex((cell) => cell.contains(target as Node));
}
