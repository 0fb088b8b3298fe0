import { useEffect, useEffectEvent } from 'react';

/** Calls back when the tab is hidden, the window loses the focus, a dialog opens or a gamepad is unplugged. */
export function useInterruption(onInterrupt: () => void): void {
  const interrupt = useEffectEvent(onInterrupt);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('blur', () => interrupt(), { signal });
    window.addEventListener('gamepaddisconnected', () => interrupt(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });
    // A dialog always takes the focus as it opens.
    document.addEventListener(
      'focusin',
      ({ target }) => (target as Element).closest('dialog') && interrupt(),
      { signal },
    );
    return () => listening.abort();
  }, []);
}
