// When a drill comes back.
import { addDays, type Day } from './days';
import { type Drill, isLearnt } from './drill';

/** It is due this many days after the miss, after the first try, and after every later one. */
const DAYS_APART = [1, 3, 7];
const MOST_IN_A_DAY = 5;

function dueDayOf({ tries }: Drill): Day {
  return addDays(tries.at(-1)!.day, DAYS_APART[Math.min(tries.length, DAYS_APART.length) - 1]);
}

/** The drills that are still to do today, the longest due first. */
export function drillsDue<D extends Drill>(drills: readonly D[], today: Day): D[] {
  const done = drills.filter(({ tries }) => tries.length > 1 && tries.at(-1)!.day === today).length;
  return drills
    .filter((drill) => drill.tries.length > 0 && !isLearnt(drill) && dueDayOf(drill) <= today)
    .sort((a, b) => dueDayOf(a).localeCompare(dueDayOf(b)) || a.puzzle.localeCompare(b.puzzle))
    .slice(0, Math.max(0, MOST_IN_A_DAY - done));
}
