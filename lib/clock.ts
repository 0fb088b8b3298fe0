// The time and the date, as the device gives them.
import { type Day, dayOf } from '@/lib/stats/days';

export function today(): Day {
  return dayOf(Date.now());
}

export function msToMidnight(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}
