import { logOf } from '@/lib/engine/log';
import type { Review } from '@/lib/engine/review';
import type { Round } from '@/lib/engine/round';
import { PORTABLE } from '@/lib/site';
import { workerFromScript } from './portable';
import type { Submission } from './review.worker';

const FAILED: Review = { lines: [], verdict: 'This round could not be reviewed.' };

async function startReviewer(): Promise<Worker> {
  return PORTABLE
    ? workerFromScript('reviewer')
    : new Worker(new URL('./review.worker.ts', import.meta.url));
}

/** Reviews a round off the main thread, until that is done or the returned function is called. */
export function reviewRound(round: Round, onReview: (review: Review) => void): () => void {
  const { level } = round.rules;
  const starting = startReviewer();
  const stop = (): void => void starting.then((worker) => worker.terminate()).catch(() => {});
  starting.then(
    (worker) => {
      worker.onmessage = ({ data }: MessageEvent<Review>) => {
        onReview(data);
        if (data.verdict) stop();
      };
      worker.onerror = () => onReview(FAILED);
      worker.postMessage({
        game: level.game.id,
        level: level.id,
        log: logOf(round),
      } satisfies Submission);
    },
    () => onReview(FAILED),
  );
  return stop;
}
