import { REVIEWERS } from '@/lib/games/reviewers';

export const reviewOf = (round) =>
  [
    ...REVIEWERS.find(
      ({ game }) => game.id === round.game.id && game.level === round.game.level,
    ).review(round),
  ].at(-1);

/** Stands in for the review's worker, and answers on this thread. */
export function watchReview(round, onReview) {
  onReview(reviewOf(round));
  return () => {};
}
