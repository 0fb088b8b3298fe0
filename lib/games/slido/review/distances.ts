// How far each position of a round is from the goal.
import { type Direction, DIRECTIONS, OPPOSITE, sizeOf } from '@/lib/engine/grid';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { createShortestSolver } from '@/lib/games/slido/solver/shortest';
import { slide, type Tiles } from '../tiles';

/** No more positions of a 5×5 round than this are searched. The others take a solution from the position before or after. */
const MOST_SEARCHES = 80;

type Way = readonly Direction[];

const solvers: Record<number, ReturnType<typeof createShortestSolver>> = {};

export function moveBetween(from: Tiles, to: Tiles): Direction | undefined {
  return DIRECTIONS.find((direction) => String(slide(from, direction)) === String(to));
}

/** A solution of the position after a move, made from a solution of the position before it. */
function wayAfter(way: Way, move: Direction): Way {
  return way[0] === move ? way.slice(1) : [OPPOSITE[move], ...way];
}

/**
 * A shortest way from each position in turn, up to 4×4. A move changes the distance by exactly one,
 * so a move along the known way needs no search, and any other needs a search at one depth alone.
 */
export function* shortestWays(positions: readonly Tiles[]): Generator<Way> {
  const size = sizeOf(positions[0]);
  const solve = (solvers[size] ??= createShortestSolver(size));
  const known = new Map<string, Way>();
  let way: Way = [];
  for (const [index, tiles] of positions.entries()) {
    const move = index > 0 && moveBetween(positions[index - 1], tiles);
    const search = (): Way => {
      if (!move) return solve(tiles).moves;
      return (way[0] !== move && solve.within(tiles, way.length - 1)) || wayAfter(way, move);
    };
    way = known.get(String(tiles)) ?? search();
    known.set(String(tiles), way);
    yield way;
  }
}

/** A good way from each position in turn, at 5×5. None is known to be the shortest. */
export function* foundWays(positions: readonly Tiles[]): Generator<Way> {
  const solver = new BeamSolver(sizeOf(positions[0]));
  const every = Math.ceil(positions.length / MOST_SEARCHES);
  let way: Way = [];
  for (const [index, tiles] of positions.entries()) {
    const move = index > 0 && moveBetween(positions[index - 1], tiles);
    const carried: Way | undefined = move ? wayAfter(way, move) : undefined;
    const isSearched = !carried || index % every === 0 || index === positions.length - 1;
    const found = isSearched ? solver.solve(tiles) : carried;
    way = carried && carried.length < found.length ? carried : found;
    yield way;
  }
}
