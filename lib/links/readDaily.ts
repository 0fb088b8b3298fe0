import { dailyDeal, type DealRequest, readAddress } from '@/lib/engine/address';
import type { Rules } from '@/lib/engine/rules';
import { addDays, type Day, isDay } from '@/lib/stats/days';

/** A friend in another time zone may be this far ahead. */
export const MOST_DAYS_AHEAD = 2;

/** Reads an address that has `daily` or `day`. */
export function readDaily(rules: Rules, params: URLSearchParams, today: Day): DealRequest {
  const { id, game } = rules.level;
  const hasUsualSize = id === game.daily.level && (params.has('daily') || !params.has('size'));
  const size = hasUsualSize ? game.daily.size : readAddress(rules, params).deal.size;
  const asked = params.get('day')?.trim().toLowerCase() ?? 'today';
  const day = asked === 'today' ? today : asked;
  if (!isDay(day)) return { deal: { size }, problem: `Its day must be a date such as ${today}.` };
  if (day > addDays(today, MOST_DAYS_AHEAD))
    return { deal: { size }, problem: 'Its daily is not open yet.' };
  return { deal: dailyDeal(rules, day, size) };
}
