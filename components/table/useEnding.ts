import { useEffect } from 'react';
import { painted } from '@/components/ui/drawing';
import type { Session } from '@/lib/session/session';
import { ALERTS, getSetting } from '@/lib/stores/settings';

/** With alerts off, the finished board stays for this long. */
const LINGER_MS = 900;

/** Announces an ended round once its last move has been seen, and then deals the next. */
export function useEnding(session: Session, announcement: string | undefined): void {
  useEffect(() => {
    if (!announcement) return;
    let current = true;
    async function announce(): Promise<void> {
      await painted();
      if (!getSetting(ALERTS)) await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
      else if (current) window.alert(announcement);
      if (current) session.next();
    }
    void announce();
    return () => {
      current = false;
    };
  }, [announcement, session]);
}
