import { useEffect } from 'react';
import { saves } from '@/lib/stores/saves';
import { useTable } from './context';

/** Tells the session when the player is away, and when another tab has changed a save. */
export function usePresence(): void {
  const { session } = useTable();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const follow = (): void => session.away(document.hidden);
    document.addEventListener('visibilitychange', follow, { signal });
    window.addEventListener('pageshow', follow, { signal });
    window.addEventListener('pagehide', () => session.away(true), { signal });
    const stop = saves.onReload(session.check);
    session.away(false);
    return () => {
      listening.abort();
      stop();
      session.away(true);
    };
  }, [session]);
}
