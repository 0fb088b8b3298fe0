import type { Day } from './days';
import type { Result } from './result';

/** A date whose daily was won in time: when, and how many minutes the local time was ahead of UTC. */
export interface DailyWin {
  day: Day;
  at: number;
  offset?: number;
}

export function dailyWinsOf(results: readonly Result[]): DailyWin[] {
  return results.flatMap(({ daily, outcome, late, at, offset }) =>
    daily && outcome === 'won' && !late ? { day: daily, at, offset } : [],
  );
}
