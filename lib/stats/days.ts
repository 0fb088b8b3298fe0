/** A calendar date, as `2026-03-29`. */
export type Day = string;

const DAY_MS = 86_400_000;

/** The date in the player's time zone at a moment. */
export function dayOf(time: number): Day {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Dates are counted in UTC, where no change of the clocks makes a day longer or shorter. */
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay();
}

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

/** How many minutes the player's own time is ahead of UTC at a moment. */
export function offsetAt(time: number): number {
  return 0 - new Date(time).getTimezoneOffset();
}
