import { useSyncExternalStore } from 'react';
import { msToMidnight, today } from '@/lib/clock';
import { type Day } from '@/lib/stats/days';

function subscribe(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function check(): void {
    clearTimeout(timer);
    timer = setTimeout(check, msToMidnight());
    listener();
  }
  check();
  // A sleeping device runs no timers.
  document.addEventListener('visibilitychange', check);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', check);
  };
}

/** The date, which it follows at midnight. Null in the prerendered page. */
export function useToday(): Day | null {
  return useSyncExternalStore(subscribe, today, () => null);
}
