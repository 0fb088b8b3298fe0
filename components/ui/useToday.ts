import { useSyncExternalStore } from 'react';
import { type Day, today } from '@/lib/stats/days';

function subscribe(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The date, read at each render and on coming back to the tab. Null in the prerendered page. */
export function useToday(): Day | null {
  return useSyncExternalStore(subscribe, today, () => null);
}
