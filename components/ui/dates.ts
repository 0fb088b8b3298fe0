import type { Day } from '@/lib/stats/days';

/** A date in the player's own format. */
export function dateText(
  day: Day,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(day).toLocaleDateString(undefined, { ...options, timeZone: 'UTC' });
}

export function momentText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
