// A drill is a puzzle that was missed in a review. It comes back until it is found twice running.
import type { Day } from './days';

export interface DrillTry {
  day: Day;
  found?: true;
}

export interface Drill {
  game: string;
  /** The query that writes it out. */
  puzzle: string;
  /** One for each day on which it was tried, oldest first. The first is the miss that made it a drill. */
  tries: DrillTry[];
}

/** One try for each day. It is a miss if any on that day was. */
export function distinctTries(tries: readonly DrillTry[]): DrillTry[] {
  const days = [...new Set(tries.map(({ day }) => day))].sort();
  return days.map((day) =>
    tries.some((one) => one.day === day && !one.found) ? { day } : { day, found: true },
  );
}

export const isLearnt = ({ tries }: Drill): boolean =>
  Boolean(tries.at(-1)?.found && tries.at(-2)?.found);
