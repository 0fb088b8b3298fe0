import { useEffect, useState } from 'react';
import { notify } from '@/lib/page/notices';
import type { PuzzleSearches } from '@/lib/workers/puzzleSearches';
import { startPuzzleWorker } from '@/lib/workers/puzzleWorker';

/** A search waits this long for the position to stop changing. */
const SETTLE_MS = 250;

type Name = 'solve' | 'playThrough';

/**
 * What the puzzles' worker finds from a position. It is undefined until then, and a search is ended
 * as soon as its position is no longer asked about.
 */
export function useSearch<N extends Name>(
  game: string,
  name: N,
  start: unknown,
): ReturnType<PuzzleSearches[N]> | undefined {
  const [answer, setAnswer] = useState<{ to: unknown; found: unknown }>();
  useEffect(() => {
    if (!start) return;
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      const worker = startPuzzleWorker(game);
      stop = worker.stop;
      worker
        .ask(name as Name, start)
        .then(
          (found) => setAnswer({ to: start, found }),
          () => notify('unloaded'),
        )
        .finally(worker.stop);
    }, SETTLE_MS);
    return () => stop();
  }, [game, name, start]);
  return answer && answer.to === start
    ? (answer.found as ReturnType<PuzzleSearches[N]>)
    : undefined;
}
