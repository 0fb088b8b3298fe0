import { useEffect } from 'react';
import { usePlayer } from '@/components/player/context';
import { painted } from '@/components/ui/animation';
import { ALERTS, settingIn } from '@/lib/player/settings';
import { useTable } from './context';

/** Gives the session the page's alerts, and tells it when the page is hidden or another tab has saved. */
export function useConnection(): void {
  const { session } = useTable();
  const player = usePlayer();
  useEffect(() => {
    function alert(text: string): boolean {
      const isOn = settingIn(player.facts.getState(), ALERTS);
      if (isOn) window.alert(text);
      return isOn;
    }
    const stops = [session.connect({ painted, alert }), player.onReload(session.check)];

    const listening = new AbortController();
    const { signal } = listening;
    const follow = (): void => session.away(document.hidden);
    document.addEventListener('visibilitychange', follow, { signal });
    window.addEventListener('pageshow', follow, { signal });
    window.addEventListener('pagehide', () => session.away(true), { signal });
    follow();
    return () => {
      listening.abort();
      stops.forEach((stop) => stop());
      session.away(true);
    };
  }, [session, player]);
}
