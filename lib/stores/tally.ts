import { create } from 'zustand';
import type { Result } from '@/lib/storage/result';
import { fetchScore } from '@/lib/storage/startingScore';
import { currentPeriod, periodNow, periods } from './periods';
import { results } from './results';
import { latestSummary, summaries } from './summary';

export const useScoreProblem = create<string | undefined>()(() => undefined);

export function countsIn(period: number, result: Result): boolean {
  return result.outcome === 'won' && result.period === period;
}

/** The wins since the last reset: those of the archive, and those that only the journal has. */
export function winsInTally(): number {
  const current = currentPeriod();
  const summary = latestSummary();
  const archived = summary?.period === current ? summary : { wins: 0, missing: 0, counted: [] };
  const counted = new Set(archived.counted);
  const fresh = Object.entries(results.all()).filter(
    ([key, result]) => countsIn(current, result) && !counted.has(key),
  );
  return archived.wins + archived.missing + fresh.length;
}

/** Null while the starting score is unknown. */
export function tally(): number | null {
  const { start } = periodNow();
  return start === null ? null : start + winsInTally();
}

export function subscribeToTally(listener: () => void): () => void {
  const stops = [periods, results, summaries].map(({ useRecords }) =>
    useRecords.subscribe(listener),
  );
  return () => stops.forEach((stop) => stop());
}

let fetching: Promise<void> | null = null;

/** Fetches the starting score if the current period has none. */
export async function startTally(): Promise<void> {
  if (periodNow().start !== null) return;
  fetching ??= fetchScore().then(({ score, problem }) => {
    fetching = null;
    useScoreProblem.setState(problem, true);
    if (periodNow().start === null)
      periods.put(String(currentPeriod()), { ...periodNow(), start: score });
  });
  return fetching;
}

export function resetTally(): Promise<void> {
  periods.put(String(currentPeriod() + 1), { start: null, resets: periodNow().resets + 1 });
  return startTally();
}
