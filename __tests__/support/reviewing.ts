import { REVIEWERS } from '@/lib/games/reviewers';

export const reviewOf = (round) =>
  [...REVIEWERS.find(({ rules }) => rules.level === round.rules.level).review(round)].at(-1);

/** Stands in for the review's worker, and answers on this thread. */
export function reviewRound(round, onReview) {
  onReview(reviewOf(round));
  return () => {};
}
