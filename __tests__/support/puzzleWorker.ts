import { answer } from '@/lib/workers/puzzleSearches';

/** Stands in for the puzzles' worker, and answers on this thread. */
export const startPuzzleWorker = (game) => ({
  ask: (name, ...given) => answer({ game, name, given }),
  stop() {},
});
