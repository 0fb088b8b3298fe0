import { useEffect } from 'react';
import { fetchPart } from '@/components/ui/useLazy';
import { useTable } from './context';
import { loadResult } from './parts';

/** Shorter than a piece's first fall, and longer than the gap between quick moves. */
const LULL_MS = 700;

/** Fetches what the round's end will need in the first lull after a move, where it holds up no other. */
export function useForesight(): void {
  const { level, session } = useTable();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.store.subscribe(({ change, awaitsPicture }) => {
      clearTimeout(timer);
      if (change && !awaitsPicture) timer = setTimeout(fetchParts, LULL_MS);
    });
    function fetchParts(): void {
      stop();
      void fetchPart(loadResult);
      void fetchPart(level.extras);
    }
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [level, session]);
}
