// Asks the solver's workers about a 4×4 or a 5×5.
import { sizeOf } from '@/lib/engine/grid';
import { WIDER_BEAMS } from '@/lib/games/slido/solver/widths';
import type { Tiles } from '@/lib/games/slido/tiles';
import { createQueue } from './queue';
import { known, remember, useSolutions } from './solutions';
import type { Reply } from './solver.worker';
import { startWorker } from './startSolver';

/** Most 4×4 proofs arrive within this time, and then no lesser solution is ever shown. */
const PROOF_GRACE_MS = 250;

// Two workers, so that a long proof never holds up a quick answer.
const askQuick = createQueue(startWorker);
const askSlow = createQueue(startWorker);

/** Searches until the returned function is called. */
function search(tiles: Tiles, wantsBest: boolean, onBest: () => void): () => void {
  const position = String(tiles);
  const stops: (() => void)[] = [];

  function clearProgress(): void {
    if (useSolutions.getState().progress?.position === position)
      useSolutions.setState({ progress: null });
  }

  function ask(queue: typeof askQuick, proven: boolean, width?: number): void {
    const hear = (reply: Reply | null): void => {
      if (reply && 'progress' in reply)
        return useSolutions.setState({ progress: { ...reply.progress, position } });
      if (proven) clearProgress();
      if (!reply) return useSolutions.setState({ failed: true });
      remember(tiles, { moves: reply.moves, proven });
      if (width === WIDER_BEAMS.at(-1)) onBest();
    };
    stops.push(queue({ tiles, proven, width }, hear));
  }

  const size = sizeOf(tiles);
  const answer = known(tiles);
  if (size === 5 && !answer) ask(askQuick, false);
  if (size === 5 && wantsBest) for (const width of WIDER_BEAMS) ask(askSlow, false, width);
  if (size === 4 && (!answer || (wantsBest && !answer.proven))) {
    ask(askSlow, true);
    const timer = setTimeout(() => known(tiles) ?? ask(askQuick, false), PROOF_GRACE_MS);
    stops.push(() => clearTimeout(timer), clearProgress);
  }
  return () => stops.forEach((stop) => stop());
}

/** Searches until the signal, and not while the tab is hidden. */
export function searchWhileInView(tiles: Tiles, wantsBest: boolean, signal: AbortSignal): void {
  let stop: (() => void) | undefined;
  let hasBest = false;
  function follow(): void {
    stop?.();
    const isWanted = !signal.aborted && !document.hidden && !hasBest;
    stop = isWanted ? search(tiles, wantsBest, () => (hasBest = true)) : undefined;
  }
  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  follow();
}
