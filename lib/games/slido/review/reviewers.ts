import type { Direction } from '@/lib/engine/grid';
import { statesOf, type Reviewer } from '@/lib/engine/review';
import type { Round } from '@/lib/engine/round';
import { slido, type SlidoAction, type SlidoState } from '../rules';
import { slidoSpeed, type SpeedAction, type SpeedState } from '../speed';
import { cellToSlide, positionsAlong } from '../tiles';
import { reviewWalk, type Stop } from './walk';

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

/** A slide of several tiles goes through a position for each of them. */
function stopsOfSlides(round: Round<SpeedState, SpeedAction>): Stop[] {
  const states = statesOf(round);
  const stops = round.steps.flatMap(({ action }, step) => {
    const before = states[step];
    const [{ tiles: slid, direction }] = slidoSpeed.events!(before, action);
    return positionsAlong(
      before.tiles,
      slid.map(() => direction),
    )
      .map((tiles, made) => ({
        tiles,
        moves: before.moves + made,
        step: step + made / slid.length,
      }))
      .slice(1);
  });
  return [{ ...round.start, step: 0 }, ...stops];
}

export const speedReviewer: Reviewer<SpeedState, SpeedAction, Direction> = {
  game: slidoSpeed,
  review: (round) =>
    reviewWalk(stopsOfSlides(round), undefined, (direction, tiles) =>
      cellToSlide(tiles, direction)!,
    ),
};
