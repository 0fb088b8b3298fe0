import type { Reviewer } from '@/lib/engine/review';
import { CRUSHO_REVIEWERS } from './crusho/review';
import { slidoMade } from './slido/made';
import { classicReviewer, speedReviewer } from './slido/review/reviewers';
import { TETRO_REVIEWERS } from './tetro/review/reviewers';

/** The levels that have an analysis. Only the review's worker loads them. */
export const REVIEWERS: readonly Reviewer[] = [
  classicReviewer,
  { ...classicReviewer, rules: slidoMade },
  speedReviewer,
  ...TETRO_REVIEWERS,
  ...CRUSHO_REVIEWERS,
];
