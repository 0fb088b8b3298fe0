import type { Question, Reply } from './solver.worker';

interface Job {
  question: Question;
  /** Null means that the worker failed. */
  onReply(reply: Reply | null): void;
  cancelled?: boolean;
  /** It has reported progress, so it may run for a long time yet. */
  long?: boolean;
}

/** Asks a question, and returns the way to withdraw it. */
type Ask = (question: Question, onReply: Job['onReply']) => () => void;

/**
 * Feeds one worker, a question at a time. A running search can only be stopped by ending the worker,
 * which loses its tables. So a withdrawn search that is still short is left to finish, and its answer is ignored.
 */
export function createQueue(startWorker: () => Promise<Worker>): Ask {
  let waiting: Job[] = [];
  let running: Job | undefined;
  let worker: Promise<Worker> | undefined;

  function endWorker(): void {
    worker?.then((ended) => ended.terminate()).catch(() => {});
    worker = undefined;
  }

  function runNext(): void {
    const job = (running = waiting.shift());
    if (!job) return;
    const hear = (reply: Reply | null): void => {
      if (job !== running) return;
      job.long = reply !== null && 'progress' in reply;
      if (!job.cancelled) job.onReply(reply);
      if (job.long && !job.cancelled) return;
      if (job.long || reply === null) endWorker();
      runNext();
    };
    (worker ??= startWorker()).then(
      (ready) => {
        ready.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
        ready.onerror = () => hear(null);
        ready.postMessage(job.question);
      },
      () => hear(null),
    );
  }

  return (question, onReply) => {
    const job: Job = { question, onReply };
    waiting.push(job);
    if (!running) runNext();
    return () => {
      job.cancelled = true;
      waiting = waiting.filter((other) => other !== job);
    };
  };
}
