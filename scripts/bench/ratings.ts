// How a rating follows simulated players whose skill does not change.
import { range } from '@/lib/engine/grid';
import { type Random, randomFromSeed } from '@/lib/engine/random';
import type { Attempt } from '@/lib/stats/attempts';
import { chanceOfSolving, puzzleRatingFor, ratingAfter, ratingsAlong } from '@/lib/stats/rating';
import { mean, median, rounded } from './figures';

const [PLAYERS, PUZZLES, SETTLED_AFTER] = [300, 100, 20];

/** A player who solves a puzzle as often as Elo's formula says. Each puzzle is up to 60 points from what was wanted. */
export function simulatedAttempts(skill: number, count: number, random: Random): Attempt[] {
  const attempts: Attempt[] = [];
  for (const at of range(count)) {
    const rating = puzzleRatingFor(ratingAfter(attempts)) + random.below(121) - 60;
    const isSolved = random.below(10_000) < 10_000 * chanceOfSolving(skill, rating);
    attempts.push({ at, rating, missed: isSolved ? undefined : true });
  }
  return attempts;
}

export function measureRatings(skills: readonly number[]): void {
  const rows = skills.map((skill) => {
    const random = randomFromSeed(skill);
    const players = range(PLAYERS).map(() => simulatedAttempts(skill, PUZZLES, random));
    const after = (count: number): number[] =>
      players.map((attempts) => ratingsAlong(attempts)[count]);
    const errorAfter = (count: number): number =>
      median(after(count).map((rating) => Math.abs(rating - skill)));
    const later = players.flatMap((attempts) => attempts.slice(SETTLED_AFTER));
    return {
      skill,
      [`median rating after ${SETTLED_AFTER}`]: median(after(SETTLED_AFTER)),
      [`median error after ${SETTLED_AFTER}`]: errorAfter(SETTLED_AFTER),
      [`after ${PUZZLES}`]: errorAfter(PUZZLES),
      '% solved in between': rounded(100 * mean(later.map(({ missed }) => Number(!missed)))),
    };
  });
  console.table(rows);
}
