import { variantKey } from '@/lib/engine/game';
import type { Measure } from '@/lib/engine/manifest';
import type { Result, Variant } from '@/lib/storage/result';

/** Names the rounds that are compared with each other. */
export function keyOf({ game, level, size, own }: Variant): string {
  return variantKey(game, level, size) + (own ? `?${own.query}` : '');
}

/** Names one deal. */
export function dealKey(round: Variant & { seed?: number }): string {
  return `${keyOf(round)}#${round.seed}`;
}

/** Above 0 if a score is better than another. */
export function lead(measure: Measure, score: number, other: number): number {
  return measure === 'points' ? score - other : other - score;
}

export function isHonestWin({ outcome, assisted, again }: Result): boolean {
  return outcome === 'won' && !assisted && !again;
}

/** The best honest win. Of equals, the first. */
export function recordAmong(results: Iterable<Result>, measure: Measure): Result | undefined {
  let best: Result | undefined;
  for (const result of results) {
    if (!isHonestWin(result)) continue;
    if (!best || (lead(measure, result.score, best.score) || best.at - result.at) > 0)
      best = result;
  }
  return best;
}

/**
 * Two results of one key as one: the better, cleared from the tally if either is, and in time for
 * a streak if either was. It is the same in any order, and joining it again changes nothing.
 */
export function joined(one: Result, other: Result | undefined, measure: Measure): Result {
  if (!other) return one;
  const marks = ({ assisted, again }: Result): number => Number(assisted || again === true);
  const extras = ({ seed = -1, stars = -1, beat = -1, assisted, again }: Result): string =>
    `${seed} ${stars} ${beat} ${assisted} ${again}`;
  // A round that was left twice has come further the second time.
  const order =
    (one.outcome === 'left' && one.at - other.at) ||
    marks(other) - marks(one) ||
    lead(measure, one.score, other.score) ||
    other.at - one.at ||
    extras(one).localeCompare(extras(other), 'en');
  const better = order > 0 ? one : other;
  const [period, late] = [Math.min(one.period, other.period), one.late && other.late];
  return period === better.period && late === better.late ? better : { ...better, period, late };
}
