import type { Day } from '@/lib/stats/days';

/** Dailies go by the Gregorian calendar, and every other figure on the site has Latin digits. */
const CALENDAR = { calendar: 'gregory', numberingSystem: 'latn' };

/** A date in the player's language. */
export function dateText(
  day: Day,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(day).toLocaleDateString(undefined, { ...options, ...CALENDAR, timeZone: 'UTC' });
}

export function momentText(time: number): string {
  return new Date(time).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
    ...CALENDAR,
  });
}
