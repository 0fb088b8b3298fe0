import { pluralize } from '@/lib/engine/format';
import { type Direction, sizeOf } from '@/lib/engine/grid';
import { type GraphLine, type Moment, type Review, worstMoments } from '@/lib/engine/review';
import { distanceFromHome } from '../progress';
import { slidoPuzzles } from '../puzzle/rules';
import { cellToSlide, type Goal, isSolved, type Tiles, towardLast } from '../tiles';
import { foundWays, moveBetween, shortestWays } from './distances';
import { LARGEST_PROVEN, methodFor, type Part, partsOf } from './parts';

const LARGEST_SEARCHED = 5;

/** A position that a round went through, one slide after the last unless the round was restarted. */
export interface Stop {
  tiles: Tiles;
  moves: number;
  /** The step that led to it. One in the middle of a longer slide has a fraction. */
  step: number;
}

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** @param stops Those since the last restart. */
function momentOf(
  stops: readonly Stop[],
  { name, from, taken, isFinished, puzzle, way }: Part,
): Moment<Direction> {
  const { tiles } = puzzle;
  const enough =
    sizeOf(tiles) > LARGEST_PROVEN ? `the method takes ${way.length}` : `${way.length} would do`;
  const isTidy = isFinished && taken <= methodFor(puzzle).length;
  const effort = isFinished
    ? `The ${name} took ${pluralize(taken, 'move')}`
    : `You left the ${name} after ${pluralize(taken, 'move')}`;
  return {
    step: stops[from].step,
    name: capitalised(name),
    words: `${effort}; ${enough}.${isTidy ? ' That is still as good as the method.' : ''}`,
    question: isFinished ? `${effort}. Can you do it in fewer?` : `Can you finish the ${name} now?`,
    played: moveBetween(tiles, stops[from + 1].tiles)!,
    advice: `That way starts by sliding ${tiles[cellToSlide(tiles, way[0])!]} ${way[0]}.`,
    mark: way[0],
    puzzle: slidoPuzzles.parameters.write({
      puzzle: { ...puzzle, within: isFinished ? taken - 1 : Infinity },
    }),
  };
}

function verdictOf(parts: readonly Part[], size: number): string {
  const figures = parts
    .filter(({ isFinished }) => isFinished)
    .map(({ name, taken, way }) => `${name} ${taken} (${way.length})`);
  if (figures.length === 0) return 'No row was finished.';
  return `Your moves (and ${size > LARGEST_PROVEN ? 'the method’s' : 'the fewest'}): ${figures.join(', ')}.`;
}

/** Reviews a walk of the gap, at any level and size. */
export function* reviewWalk(stops: readonly Stop[], goal?: Goal): Generator<Review<Direction>> {
  const positions = stops.map(({ tiles }) => towardLast(tiles, goal));
  const size = sizeOf(positions[0]);
  const name = `Moves still needed${size > LARGEST_SEARCHED ? ', at least' : size > LARGEST_PROVEN ? ', as far as found' : ''}`;
  const linesOf = (values: readonly number[]): GraphLine[] => [
    { name, points: values.map((value, stop) => [stops[stop].step, value]) },
  ];

  const ways: (readonly Direction[])[] = [];
  const distances =
    size > LARGEST_SEARCHED ? positions.map((tiles) => distanceFromHome(tiles)) : [];
  for (const way of size > LARGEST_SEARCHED
    ? []
    : (size > LARGEST_PROVEN ? foundWays : shortestWays)(positions)) {
    ways.push(way);
    distances.push(way.length);
    if (ways.length % Math.ceil(stops.length / 200) === 0) yield { lines: linesOf(distances) };
  }
  const lines = linesOf(distances);

  // What came before a restart is not in the count of moves.
  const start = stops.findLastIndex(({ moves }) => moves === 0);
  const { moves } = stops.at(-1)!;
  if (size <= LARGEST_PROVEN && isSolved(positions.at(-1)!) && moves === distances[start])
    return yield {
      lines,
      moments: [],
      verdict: `${pluralize(moves, 'move')}, and no way is shorter.`,
    };
  // With the gap first, people do not go row by row from the top.
  if (goal === 'first')
    return yield {
      lines,
      moments: [],
      verdict: `You made ${pluralize(moves, 'move')}. It can be done in ${distances[start]}.`,
    };

  const counted = stops.slice(start);
  const parts = partsOf(positions.slice(start), ways.slice(start), (stop) =>
    Number.isInteger(counted[stop].step),
  );
  const slips = parts
    .map((part) => ({ part, cost: part.isFinished ? part.taken - part.way.length : Infinity }))
    .filter(({ cost }) => cost > 0);
  yield {
    lines,
    moments: worstMoments(slips, ({ part }) => momentOf(counted, part)),
    verdict: verdictOf(parts, size),
  };
}
