import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { solveBreadthFirst } from './bots';

/** Stands in for the solver's worker, and answers on this thread. */
export async function startWorker() {
  const worker = {
    terminate() {},
    postMessage({ tiles }) {
      const moves =
        tiles.length === 9
          ? solveBreadthFirst(tiles)
          : new BeamSolver(Math.sqrt(tiles.length)).solve(tiles);
      queueMicrotask(() => worker.onmessage({ data: { moves } }));
    },
  };
  return worker;
}
