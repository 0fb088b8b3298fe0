import { useEffect, useMemo, useRef } from 'react';
import type { Found, SolutionMove } from '@/lib/engine/puzzler';
import { notify } from '@/lib/page/notices';
import { type PuzzleWorker, startPuzzleWorker } from '@/lib/workers/puzzleWorker';

export type Solve = (state: unknown) => Promise<Found<SolutionMove>>;

/** Searches from any state of one puzzle, in a worker that ends when the component goes. */
export function useSolver(game: string): Solve {
  const worker = useRef<PuzzleWorker>(undefined);
  useEffect(
    () => () => {
      worker.current?.stop();
      worker.current = undefined;
    },
    [],
  );
  return useMemo(
    () => (state) =>
      (worker.current ??= startPuzzleWorker(game)).ask('solve', state).catch(() => {
        notify('unloaded');
        return 'unproven';
      }),
    [game],
  );
}
