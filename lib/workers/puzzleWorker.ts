import { PORTABLE } from '@/lib/site';
import { askable, type Asked } from './asking';
import { workerFromScript } from './portable';
import type { PuzzleSearches } from './puzzleSearches';

export type PuzzleWorker = Asked<PuzzleSearches>;

async function start(): Promise<Worker> {
  return PORTABLE
    ? workerFromScript('puzzler')
    : new Worker(new URL('./puzzle.worker.ts', import.meta.url));
}

export function startPuzzleWorker(game: string): PuzzleWorker {
  return askable(start(), { game });
}
