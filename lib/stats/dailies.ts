import { dailyId } from '@/lib/engine/daily';
import { type Result, resultKey } from '@/lib/storage/result';
import { addDays, type Day } from './days';

type Results = Readonly<Record<string, Result>>;

export function hasWonDaily(results: Results, game: string, day: Day): boolean {
  return resultKey({ round: dailyId(game, day), outcome: 'won' }) in results;
}

/** Dailies won in a row. While today's is still open, a run up to yesterday stands. */
export function dailyStreak(results: Results, game: string, today: Day): number {
  const last = hasWonDaily(results, game, today) ? today : addDays(today, -1);
  let streak = 0;
  while (hasWonDaily(results, game, addDays(last, -streak))) streak++;
  return streak;
}
