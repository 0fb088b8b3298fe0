import { useEffect } from 'react';

/** Lets gamepads play. Their code is loaded once the first one is found. */
export function useGamepads(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    async function start(): Promise<void> {
      const { pollGamepads } = await import('./polling');
      if (!signal.aborted) pollGamepads(signal);
    }
    // One that was found on an earlier page is not announced again. Plain HTTP may lack the function.
    if (navigator.getGamepads?.().some(Boolean)) void start();
    else window.addEventListener('gamepadconnected', start, { signal, once: true });
    return () => listening.abort();
  }, []);
}
