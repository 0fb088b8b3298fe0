// The review's worker. It is given one round, and is ended when its review is left.
import { type Log, roundFromLog } from '@/lib/engine/log';
import { REVIEWERS } from '@/lib/games/reviewers';

/** A graph that is filling in is sent no more often than this. */
const REPORT_MS = 80;

export interface Submission {
  game: string;
  level: string;
  log: Log;
}

self.onmessage = ({ data }: MessageEvent<Submission>) => {
  const { game, review } = REVIEWERS.find(
    ({ game: { id, level } }) => id === data.game && level === data.level,
  )!;
  const round = roundFromLog(game, data.log, 'review');
  if ('problem' in round) throw new Error(round.problem);
  let reportedAt = -Infinity;
  for (const soFar of review(round.value)) {
    if (!soFar.verdict && performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    self.postMessage(soFar);
  }
};
