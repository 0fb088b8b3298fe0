import { type Direction, OPPOSITE, sizeOf } from '@/lib/engine/grid';
import { type Line, type Moment, type Review, worstMoments } from '@/lib/engine/review';
import { counted } from '../../words';
import { distanceFromHome } from '../progress';
import { cellToSlide, type Goal, type Tiles, towardLast } from '../tiles';
import { foundWays, moveBetween, shortestWays } from './distances';

const LARGEST_PROVEN = 4;
const LARGEST_SEARCHED = 5;

/** A position that a round went through, one slide after the last unless the round was restarted. */
export interface Stop {
  tiles: Tiles;
  moves: number;
  /** The step that led to it. One in the middle of a longer slide has a fraction. */
  step: number;
}

/** From one stop to a later one. */
interface Stretch {
  from: number;
  to: number;
  cost: number;
}

/** The stretches over which the distance rose, each from a low to the highest before it is next as low. */
function climbs(distances: readonly number[], isStep: (stop: number) => boolean): Stretch[] {
  /** A climb is over once the distance has fallen this far below its top. */
  const FALL = 3;
  const found: Stretch[] = [];
  for (let from = 0; from < distances.length - 1; from++) {
    if (!isStep(from) || distances[from + 1] < distances[from]) continue;
    let to = from + 1;
    for (let next = to; distances[next] > Math.max(distances[from], distances[to] - FALL); next++)
      if (distances[next] > distances[to]) to = next;
    found.push({ from, to, cost: to - from + distances[to] - distances[from] });
    from = to - 1;
  }
  return found;
}

/** The stretches that ended where they began. */
function loops(positions: readonly Tiles[], isStep: (stop: number) => boolean): Stretch[] {
  const lastAt = new Map(positions.map((tiles, stop) => [String(tiles), stop]));
  const found: Stretch[] = [];
  for (let from = 0; from < positions.length; from++) {
    const to = lastAt.get(String(positions[from]))!;
    if (to === from || to === positions.length - 1 || !isStep(from)) continue;
    found.push({ from, to, cost: to - from });
    from = to;
  }
  return found;
}

/**
 * Reviews a walk of the gap, at any level and size.
 * @param actionFor The level's action that slides one tile this way.
 */
export function* reviewWalk<Action>(
  stops: readonly Stop[],
  goal: Goal | undefined,
  actionFor: (direction: Direction, tiles: Tiles) => Action,
): Generator<Review<Action, Direction>> {
  const positions = stops.map(({ tiles }) => towardLast(tiles, goal));
  const size = sizeOf(positions[0]);
  // What came before a restart is not in the count of moves.
  const start = stops.findLastIndex(({ moves }) => moves === 0);
  const isStep = (stop: number): boolean => stop >= start && Number.isInteger(stops[stop].step);
  const line = (name: string, values: readonly number[]): Line[] => [
    { name, points: values.map((value, stop) => [stops[stop].step, value]) },
  ];

  function moment(
    { from, to }: Stretch,
    move: Direction,
    say: (moves: string, slide: string) => string,
  ): Moment<Action, Direction> {
    const { tiles, step, moves } = stops[from];
    const direction = goal === 'first' ? OPPOSITE[move] : move;
    const name = `Move ${moves + 1}`;
    return {
      step,
      name,
      words: say(
        to - from > 1 ? `Moves ${moves + 1} to ${stops[to].moves}` : name,
        `tile ${tiles[cellToSlide(tiles, direction)!]} ${direction}`,
      ),
      better: [actionFor(direction, tiles)],
      mark: direction,
    };
  }

  if (size > LARGEST_SEARCHED) {
    const circles = loops(positions, isStep);
    const wasted = circles.reduce((sum, { cost }) => sum + cost, 0);
    return yield {
      lines: line('Moves still needed, at least', positions.map(distanceFromHome)),
      moments: worstMoments(circles, (loop) =>
        moment(
          loop,
          moveBetween(positions[loop.to], positions[loop.to + 1])!,
          (moves, slide) => `${moves} came back to this position. You went on with ${slide}.`,
        ),
      ),
      verdict: `No shortest way is known at this size. ${wasted > 0 ? `${counted(wasted, 'move')} went in circles.` : 'No move went in a circle.'}`,
    };
  }

  const proven = size <= LARGEST_PROVEN;
  const name = proven ? 'Moves still needed' : 'Moves still needed, as far as found';
  const ways: (readonly Direction[])[] = [];
  const distances: number[] = [];
  for (const way of (proven ? shortestWays : foundWays)(positions)) {
    ways.push(way);
    distances.push(way.length);
    if (ways.length % Math.ceil(stops.length / 200) === 0) yield { lines: line(name, distances) };
  }

  const wasted = stops[stops.length - 1].moves + distances[stops.length - 1] - distances[start];
  const moments = worstMoments(climbs(distances, isStep), (climb) =>
    moment(climb, ways[climb.from][0], (moves, slide) =>
      proven
        ? `${moves} cost ${counted(climb.cost, 'move')}. Sliding ${slide} was on a shortest way, of ${distances[climb.from]}.`
        : `${moves} may have cost about ${counted(climb.cost, 'move')}. Sliding ${slide} starts a way of ${distances[climb.from]}.`,
    ),
  );
  const unproven =
    wasted > 0
      ? `A way was found that is ${counted(wasted, 'move')} shorter. At 5×5 none is proven shortest.`
      : 'No shorter way than yours was found.';
  const provenWords = `Wasted moves: ${wasted}${wasted === 0 ? '. Nothing to mend: every move was on a shortest way.' : ''}`;
  yield { lines: line(name, distances), moments, verdict: proven ? provenWords : unproven };
}
