import * as v from 'valibot';
import { create } from 'zustand';
import { type Ending, resultKey } from '@/lib/storage/result';
import { fetchScore, StartingScore } from '@/lib/storage/startingScore';
import { createRecordStore } from './records';
import { results } from './results';

/** Each reset opens a period, numbered from 0. Its start is null until the score has arrived. */
export const periods = createRecordStore('tally', {
  version: 1,
  schema: v.object({ start: v.nullable(StartingScore) }),
});

export const useScoreProblem = create<string | undefined>()(() => undefined);

/** Results name their period too, so a damaged period record cannot revive an older count. */
export function currentPeriod(): number {
  const opened = Object.keys(periods.all()).map(Number).filter(Number.isSafeInteger);
  const played = Object.values(results.all()).map(({ period }) => period);
  return [...opened, ...played].reduce((latest, period) => Math.max(latest, period), 0);
}

/** Null while the starting score is unknown. */
export function tally(): number | null {
  const current = currentPeriod();
  const start = periods.all()[current]?.start ?? null;
  const wins = Object.values(results.all()).filter(
    ({ outcome, period }) => outcome === 'won' && period === current,
  );
  return start === null ? null : start + wins.length;
}

export function subscribeToTally(listener: () => void): () => void {
  const stops = [periods, results].map(({ useRecords }) => useRecords.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

let fetching: Promise<void> | null = null;

/** Fetches the starting score if the current period has none. */
export async function startTally(): Promise<void> {
  if (tally() !== null) return;
  fetching ??= fetchScore().then(({ score, problem }) => {
    fetching = null;
    useScoreProblem.setState(problem, true);
    if (tally() === null) periods.put(String(currentPeriod()), { start: score });
  });
  return fetching;
}

export function resetTally(): Promise<void> {
  periods.put(String(currentPeriod() + 1), { start: null });
  return startTally();
}

export function recordResult(ending: Ending): void {
  const key = resultKey(ending);
  if (!(key in results.all()))
    results.put(key, { ...ending, at: Date.now(), period: currentPeriod() });
}
