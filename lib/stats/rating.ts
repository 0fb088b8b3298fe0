// A player's rating at one game's puzzles: Elo's, with a step that shrinks at each miss.
import { EASIEST_PUZZLE, HARDEST_PUZZLE } from '@/lib/engine/puzzler';
import { type Attempt } from './attempts';

const FIRST_RATING = 800;
const LOWEST_RATING = 100;
/** The step is the first of these until a miss, a half of it after one, a third after two, and so on down to the second. */
const [FIRST_STEP, LAST_STEP] = [440, 32];
/** A player solves three in four of the puzzles that are rated this far below them. */
const HEAD_START = 400 * Math.log10(3);

export function chanceOfSolving(player: number, puzzle: number): number {
  return 1 / (1 + 10 ** ((puzzle - player) / 400));
}

/** The rating before any of these attempts, and after each. @param attempts Oldest first. */
export function ratingsAlong(attempts: readonly Attempt[]): number[] {
  const ratings = [FIRST_RATING];
  let misses = 0;
  for (const { rating: puzzle, missed } of attempts) {
    const before = ratings.at(-1)!;
    if (missed) misses++;
    const step = Math.max(LAST_STEP, FIRST_STEP / (1 + misses));
    ratings.push(
      Math.max(LOWEST_RATING, before + step * (Number(!missed) - chanceOfSolving(before, puzzle))),
    );
  }
  return ratings.map(Math.round);
}

export const ratingAfter = (attempts: readonly Attempt[]): number => ratingsAlong(attempts).at(-1)!;

export function withinPuzzles(rating: number): number {
  return Math.round(Math.min(HARDEST_PUZZLE, Math.max(EASIEST_PUZZLE, rating)));
}

/** How hard the next puzzle should be. */
export const puzzleRatingFor = (player: number): number => withinPuzzles(player - HEAD_START);
