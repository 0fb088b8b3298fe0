import { BeamSolver } from '@/lib/games/slido/solver/beam';

/** Stands in for the solver's worker, and answers on this thread. */
export async function startWorker() {
  const worker = {
    terminate() {},
    postMessage({ tiles }) {
      const moves = new BeamSolver(Math.sqrt(tiles.length)).solve(tiles);
      queueMicrotask(() => worker.onmessage({ data: { moves } }));
    },
  };
  return worker;
}
