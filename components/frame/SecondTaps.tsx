'use client';

import { useEffect } from 'react';

/** A press that comes this soon after a click, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, fingerPx: 24, mousePx: 4 };

function ignoreSecondTaps(signal: AbortSignal): void {
  let first: { button: Element; click: MouseEvent } | undefined;
  let isSecond = false;

  function isSecondTap(press: PointerEvent): boolean {
    if (!first || first.button.isConnected || (press.target as Element).closest('dialog'))
      return false;
    const { x, y, timeStamp } = first.click;
    const reach = press.pointerType === 'mouse' ? DOUBLE_TAP.mousePx : DOUBLE_TAP.fingerPx;
    return (
      press.timeStamp - timeStamp < DOUBLE_TAP.ms && Math.hypot(press.x - x, press.y - y) < reach
    );
  }

  function ignore(event: Event): void {
    event.stopPropagation();
    event.preventDefault();
  }

  function onPointerDown(press: PointerEvent): void {
    isSecond = isSecondTap(press);
    if (isSecond) ignore(press);
  }

  function onClick(click: MouseEvent): void {
    const button = (click.target as Element).closest('button');
    if (isSecond) ignore(click);
    // A click that counts no presses was made by a key or by a script.
    else first = button && click.detail > 0 ? { button, click } : undefined;
    isSecond = false;
  }

  window.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  window.addEventListener('click', onClick, { signal, capture: true });
}

/** When a button goes away as it is pressed, the second half of a double tap must not reach what lay under it. */
export function SecondTaps(): null {
  useEffect(() => {
    const listening = new AbortController();
    ignoreSecondTaps(listening.signal);
    return () => listening.abort();
  }, []);
  return null;
}
