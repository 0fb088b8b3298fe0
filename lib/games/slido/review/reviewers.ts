import type { Direction } from '@/lib/engine/grid';
import { type Reviewer, statesOf } from '@/lib/engine/review';
import { slido, type SlidoAction, type SlidoState } from '../rules';
import { reviewWalk } from './walk';

export const classicReviewer: Reviewer<SlidoState, SlidoAction, Direction> = {
  game: slido,
  review: (round) =>
    reviewWalk(
      statesOf(round).flatMap(({ tiles, moves, givenUpAt }, step) =>
        givenUpAt ? [] : { tiles, moves, step },
      ),
      round.start.goal,
      (direction) => direction,
    ),
};
