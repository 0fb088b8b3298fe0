import { sizeOf } from '@/lib/engine/grid';
import { reviewerOf } from '../review';
import { crushoTrail } from './game';
import { foreseen, hintFor } from './judge';
import { progressOf, totalOf, type TrailState } from './rules';

export const trailReviewer = reviewerOf<TrailState>({
  game: crushoTrail,
  line: { name: 'Percent of goals met', valueOf: (state) => Math.round(100 * progressOf(state)) },
  // Only the swap that is best all round, so that making a special is never called a slip.
  hintsOf: (state) => [hintFor(state)],
  sizeOf: ({ board }) => sizeOf(board),
  gainOf: (state, swap) => totalOf(state.left) - totalOf(foreseen(state, swap).after.left),
  say: (gain) => `takes ${gain || 'nothing'} off the goals`,
});
