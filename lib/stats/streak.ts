import { dailyDate } from '@/lib/engine/daily';
import type { Result } from '@/lib/storage/result';
import { addDays, type Day, dayOf } from './days';

/** Wins this close follow each other whatever their dates, as when a flight skips one. */
const NEAR_MS = 36 * 3_600_000;

/** Dates in a row on which a daily was won: the last of them, its last win, and how many. */
export interface Run {
  day: Day;
  at: number;
  length: number;
}

/** Every run, oldest first. `earlier` stands for all the dailies up to its date. */
export function runsOf(results: Iterable<Result>, earlier?: Run): Run[] {
  const wins = [...results]
    .filter(({ outcome, late }) => outcome === 'won' && !late)
    .map(({ round, at }) => ({ day: dailyDate(round) ?? '', at }))
    .filter(({ day }) => !Number.isNaN(Date.parse(day)) && day > (earlier?.day ?? ''))
    .sort((a, b) => a.day.localeCompare(b.day) || a.at - b.at);

  const runs = earlier ? [earlier] : [];
  for (const { day, at } of wins) {
    const run = runs.at(-1);
    const follows = run && (day <= addDays(run.day, 1) || Math.abs(at - run.at) < NEAR_MS);
    if (follows) runs[runs.length - 1] = { day, at, length: run.length + Number(day !== run.day) };
    else runs.push({ day, at, length: 1 });
  }
  return runs;
}

/** The last run's length, for as long as the next win could still follow it. */
export function streakNow(runs: readonly Run[]): number {
  const [run, now] = [runs.at(-1), Date.now()];
  return run && (dayOf(now) <= addDays(run.day, 1) || now - run.at < NEAR_MS) ? run.length : 0;
}
