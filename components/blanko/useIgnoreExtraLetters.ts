import { useEffect, useEffectEvent } from 'react';

/** A pause this long ends a burst of typing. */
const BURST_MS = 400;

/**
 * Whoever types out the whole phrase goes on past the winning letter. Those letters are swallowed,
 * so that they do not land in the next round.
 */
export function useIgnoreExtraLetters(isOver: boolean): void {
  const hasEnded = useEffectEvent(() => isOver);
  useEffect(() => {
    let swallowedAt = -Infinity;
    function swallow(event: KeyboardEvent | InputEvent): void {
      const text = 'key' in event ? !event.ctrlKey && !event.metaKey && event.key : event.data;
      if (!text || !/^\p{L}$/u.test(text)) return;
      if (!hasEnded() && performance.now() - swallowedAt > BURST_MS) return;
      swallowedAt = performance.now();
      event.preventDefault();
      event.stopPropagation();
    }
    const listening = new AbortController();
    for (const type of ['keydown', 'beforeinput'] as const)
      window.addEventListener(type, swallow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
