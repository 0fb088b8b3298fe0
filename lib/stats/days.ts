/** A calendar date, as `2026-03-29`. */
export type Day = string;

const DAY_MS = 86_400_000;

/** The date on the player's own wall at a moment. */
export function dayOf(time: number): Day {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export function today(): Day {
  return dayOf(Date.now());
}

/** Dates are counted in UTC, where no change of the clocks makes a day longer or shorter. */
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function msToMidnight(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}
