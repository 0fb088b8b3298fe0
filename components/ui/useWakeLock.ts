import { useEffect } from 'react';

/** Keeps the screen on while it is wanted, where the browser allows that. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // The browser takes the lock away when the page is hidden, and may refuse it to save the battery.
    function request(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
