import { dailyDate } from '@/lib/engine/daily';
import { range } from '@/lib/engine/grid';
import type { Result } from '@/lib/storage/result';
import { addDays, type Day, dayOf } from './days';

export interface DayStats {
  day: Day;
  /** The rounds that were played on it, and its own dailies that were won, whenever that was. */
  played: number;
  dailies: number;
}

/** Each day of a month such as `2026-03`. */
export function calendarOf(rounds: readonly Result[], month: string): DayStats[] {
  const days = range(31)
    .map((index) => ({ day: addDays(`${month}-01`, index), played: 0, dailies: 0 }))
    .filter(({ day }) => day.startsWith(month));
  const byDay = new Map(days.map((stats) => [stats.day, stats]));
  for (const { round, at, outcome } of rounds) {
    const daily = dailyDate(round);
    const stats = byDay.get(daily ?? dayOf(at));
    if (!stats) continue;
    stats.played++;
    if (daily && outcome === 'won') stats.dailies++;
  }
  return days;
}
