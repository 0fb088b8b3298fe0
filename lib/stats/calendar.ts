import { dailyDate } from '@/lib/engine/daily';
import { range } from '@/lib/engine/grid';
import type { Result } from '@/lib/storage/result';
import { addDays, type Day, dayOf, weekdayOf } from './days';

const CALENDAR_WEEKS = 12;

export interface DayStats {
  day: Day;
  played: number;
  won: number;
}

/** Each day from the Monday eleven weeks back up to today. */
export function calendarOf(rounds: readonly Result[], today: Day): DayStats[] {
  const length = 7 * (CALENDAR_WEEKS - 1) + weekdayOf(today) + 1;
  const days = range(length).map((index) => ({
    day: addDays(today, index + 1 - length),
    played: 0,
    won: 0,
  }));
  const byDay = new Map(days.map((stats) => [stats.day, stats]));
  for (const { round, at, outcome } of rounds) {
    const stats = byDay.get(dailyDate(round) ?? dayOf(at));
    if (!stats) continue;
    stats.played++;
    if (outcome === 'won') stats.won++;
  }
  return days;
}
