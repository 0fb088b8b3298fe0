import type { Result } from './result';

/** A rating is worked out from this many of the latest attempts. Earlier ones would change it by less than a point. */
export const ATTEMPTS_IN_A_RATING = 300;

/** A first try at a rated puzzle. The moment at which it was dealt tells it from all others. */
export interface Attempt {
  at: number;
  rating: number;
  missed?: true;
}

/** A puzzle counts once it has been solved or missed. One that was only skipped does not. */
export function attemptOf({ rated, outcome, assisted }: Result): Attempt | undefined {
  if (!rated || (outcome === 'unfinished' && !assisted)) return;
  return { at: rated.at, rating: rated.rating, ...(assisted && { missed: true }) };
}

/** Each attempt once, oldest first. It is missed if any copy of it is. */
export function distinctAttempts(attempts: readonly Attempt[]): Attempt[] {
  return attempts
    .toSorted((a, b) => a.at - b.at || a.rating - b.rating || Number(!a.missed) - Number(!b.missed))
    .filter(
      ({ at, rating }, place, all) => at !== all[place - 1]?.at || rating !== all[place - 1].rating,
    );
}
