import type { DailyWin } from './dailyWins';
import { addDays, type Day } from './days';

/** Flying west over the date line puts the clock forward by at least this much, and can skip a date. */
const DATE_LINE_MINUTES = 12 * 60;
/** Earlier releases kept no time zone. Their wins follow each other if they are this close. */
const NEAR_MS = 36 * 3_600_000;
/** A daily opens two days early, and a flight goes back one. Beyond that, the clock was set wrong. */
const MOST_DAYS_AHEAD = 3;

/** Dates in a row on which a daily was won: how many, and the wins of the last. */
interface Run {
  length: number;
  last: DailyWin[];
}

function follows(earlier: DailyWin, later: DailyWin): boolean {
  if (later.day <= addDays(earlier.day, 1)) return true;
  if (earlier.offset === undefined || later.offset === undefined)
    return Math.abs(later.at - earlier.at) < NEAR_MS;
  return (
    later.day === addDays(earlier.day, 2) && later.offset - earlier.offset >= DATE_LINE_MINUTES
  );
}

function runsOf(wins: readonly DailyWin[]): Run[] {
  const byDay = new Map<Day, DailyWin[]>();
  for (const win of wins) byDay.set(win.day, [...(byDay.get(win.day) ?? []), win]);
  const runs: Run[] = [];
  for (const day of [...byDay.keys()].sort()) {
    const last = byDay.get(day)!;
    const goesOn = runs.at(-1)?.last.some((one) => last.some((next) => follows(one, next)));
    runs.push({ last, length: goesOn ? runs.pop()!.length + 1 : 1 });
  }
  return runs;
}

export interface Streaks {
  /** The length of the streak that a win today would add to. */
  current: number;
  best: number;
}

export function streaksOf(wins: readonly DailyWin[], now: DailyWin): Streaks {
  const runs = runsOf(wins);
  const furthest = addDays(now.day, MOST_DAYS_AHEAD);
  const alive = runs.filter(({ last }) =>
    last.some((win) => win.day <= furthest && follows(win, now)),
  );
  const longest = (some: Run[]): number => Math.max(0, ...some.map(({ length }) => length));
  return { current: longest(alive), best: longest(runs) };
}
