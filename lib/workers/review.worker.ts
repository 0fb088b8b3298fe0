// The review's worker. It is given one round, and is ended when its review is left.
import { type Log, roundFromLog } from '@/lib/engine/log';
import { REVIEWERS } from '@/lib/games/reviewers';
import { restore } from './storedLookups';

/** A graph that is filling in is sent no more often than this. */
const REPORT_MS = 80;

export interface Submission {
  game: string;
  level: string;
  log: Log;
}

async function reviewAndReport(data: Submission): Promise<void> {
  const { rules, review, lookupFor } = REVIEWERS.find(
    ({ rules: { level } }) => level.game.id === data.game && level.id === data.level,
  )!;
  const round = roundFromLog(rules, data.log, 'review');
  if ('problem' in round) throw new Error(round.problem);
  const lookup = lookupFor?.(round.value);
  if (lookup) await restore(lookup);
  let reportedAt = -Infinity;
  for (const soFar of review(round.value)) {
    if (!soFar.verdict && performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    self.postMessage(soFar);
  }
}

self.onmessage = ({ data }: MessageEvent<Submission>) => {
  reviewAndReport(data).catch(reportError);
};
