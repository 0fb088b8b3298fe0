import { type Direction, sizeOf } from '@/lib/engine/grid';
import type { Lookup } from '@/lib/engine/lookup';
import { type Reviewer } from '@/lib/engine/review';
import type { Round } from '@/lib/engine/round';
import { movesAfter, statesOf } from '@/lib/engine/round';
import { slido, type SlidoAction, type SlidoState } from '../classic';
import { PATTERNS_OF_4X4 } from '../solver/shortest';
import { slidoSpeed, type SpeedAction, type SpeedState } from '../speed';
import { positionsAlong, type Tiles } from '../tiles';
import { reviewWalk, type Stop } from './walk';

const lookupFor = ({ start }: Round<{ tiles: Tiles }>): Lookup | undefined =>
  sizeOf(start.tiles) === 4 ? PATTERNS_OF_4X4 : undefined;

export const classicReviewer: Reviewer<SlidoState, SlidoAction, Direction> = {
  rules: slido,
  lookupFor,
  review: (round) =>
    reviewWalk(
      statesOf(round).flatMap(({ tiles, moves, givenUpAt }, step) =>
        givenUpAt ? [] : { tiles, moves, step },
      ),
      round.start.goal,
    ),
};

/** A slide of several tiles goes through a position for each of them. */
function stopsOfSlides(round: Round<SpeedState, SpeedAction>): Stop[] {
  const states = statesOf(round);
  const stops = movesAfter(round, 0).flatMap(({ action }, step) => {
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
  rules: slidoSpeed,
  lookupFor,
  review: (round) => reviewWalk(stopsOfSlides(round)),
};
