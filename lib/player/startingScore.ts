import * as v from 'valibot';
import { scoreUrl } from '@/lib/site';
import bundled from '@/public/score.json';
import { StartingScore } from './fields';

const TIMEOUT_MS = 5000;

export const BUNDLED_SCORE = bundled.score;
const Reply = v.object({ score: StartingScore });

interface FetchedScore {
  score: number;
  /** Why the bundled score stands in, if it does. */
  problem?: string;
}

function fallback(cause: string): FetchedScore {
  const problem = `The starting score ${cause}, so the built-in ${bundled.score} was used.`;
  return { score: bundled.score, problem };
}

export async function fetchScore(): Promise<FetchedScore> {
  const url = scoreUrl();
  if (!url) return bundled;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url, { signal, cache: 'no-cache', credentials: 'omit' });
    if (!response.ok) return fallback(`could not be fetched (status ${response.status})`);
    return v.parse(Reply, await response.json());
  } catch (error) {
    if (signal.aborted) return fallback('took over 5 seconds to arrive');
    if (error instanceof TypeError) return fallback('could not be fetched');
    return fallback('was not a whole number from 0 to 1,000,000');
  }
}
