import { dailyDate } from '@/lib/engine/daily';
import type { Result } from '@/lib/storage/result';
import { addDays, type Day, dayOf } from './days';

/** Wins this close follow each other whatever their dates, as when a flight skips one. */
const NEAR_MS = 36 * 3_600_000;
/** A daily opens two days early, and a flight goes back one. Beyond that, the clock was set wrong. */
const MOST_DAYS_AHEAD = 3;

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

/** The longest run that a win could still follow. */
export function streakNow(runs: readonly Run[]): number {
  const now = Date.now();
  const [yesterday, furthest] = [-1, MOST_DAYS_AHEAD].map((days) => addDays(dayOf(now), days));
  return runs
    .filter(({ day, at }) => day <= furthest && (day >= yesterday || Math.abs(now - at) < NEAR_MS))
    .reduce((most, { length }) => Math.max(most, length), 0);
}
