import { range } from '@/lib/engine/grid';
import { addDays, type Day, dayOf } from './days';
import { countedAs, type Result } from './result';

export interface DayStats<R extends Result> {
  day: Day;
  /** The rounds that were played on it. A daily belongs to its own date, whenever it was played. */
  rounds: R[];
  dailiesWon: number;
}

/** Each day of a month such as `2026-03`. */
export function calendarOf<R extends Result>(results: readonly R[], month: string): DayStats<R>[] {
  const days = range(31).map((index) => addDays(`${month}-01`, index));
  const byDay = new Map(days.filter((day) => day.startsWith(month)).map((day) => [day, [] as R[]]));
  for (const result of results) byDay.get(result.daily ?? dayOf(result.at))?.push(result);
  return [...byDay].map(([day, rounds]) => {
    const won = rounds.filter(({ daily, outcome }) => daily && outcome === 'won');
    return { day, rounds, dailiesWon: new Set(won.map(countedAs)).size };
  });
}
