// Usage: npm run bench:solver -- [FILE]...
// A FILE is a TSV of 4×4 or 5×5 positions with a `tiles` column, and an `optimal` one if lengths are known.
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { GroupEstimate } from '@/lib/games/slido/solver/groups';
import { createShortestSolver, type Solution } from '@/lib/games/slido/solver/shortest';
import { WIDER_BEAMS } from '@/lib/games/slido/solver/widths';
import type { Tiles } from '@/lib/games/slido/tiles';
import { BaselineSolver } from './baseline';
import { rounded, sum, timed } from './figures';
import { checkedLength, readPositions, seededPositions, spread, type Position } from './positions';
import { measureReviews } from './reviews';

interface Run extends Position {
  length: number;
  ms: number;
  nodes: number;
}

/** Builds tables, and says what that took. */
function built<Solver>(name: string, build: () => Solver): Solver {
  const before = process.memoryUsage().arrayBuffers;
  const { value, ms } = timed(build);
  const megabytes = (process.memoryUsage().arrayBuffers - before) / 2 ** 20;
  console.log(
    `${name} tables: ${rounded(ms)} ms, and ${rounded(megabytes)} MB with any scratch space not yet freed.`,
  );
  return value;
}

function proveAll(solve: (tiles: Tiles) => Solution, positions: Position[]): Run[] {
  return positions.map(({ tiles, length }) => {
    const { value, ms } = timed(() => solve(tiles));
    if (length !== undefined && value.moves.length !== length)
      throw new Error(`${tiles} took ${value.moves.length} moves, not ${length}.`);
    return { tiles, length: checkedLength(tiles, value.moves), ms, nodes: value.nodes };
  });
}

function measureProofs(positions: Position[]): void {
  const ours = proveAll(
    built('4×4', () => createShortestSolver(4)),
    positions,
  );
  const easiest = ours.toSorted((a, b) => a.length - b.length).slice(0, 20);
  const textbook = new BaselineSolver();
  const baseline = proveAll((tiles) => textbook.solve(tiles), easiest);
  const of = (runs: Run[], field: 'ms' | 'nodes' | 'length'): object =>
    spread(runs.map((run) => run[field]));
  console.table({
    '4×4 moves': of(ours, 'length'),
    '4×4 ms': of(ours, 'ms'),
    '4×4 nodes': of(ours, 'nodes'),
    '20 shortest, ms': of(easiest, 'ms'),
    '20 shortest, baseline ms': of(baseline, 'ms'),
    '20 shortest, baseline nodes': of(baseline, 'nodes'),
  });
}

/** The searches that a 5×5 deal gets, in their order. Each row is the best, and the time, so far. */
function measureBeams(positions: Position[]): void {
  const [first, improver] = [
    new BeamSolver(5),
    built('5×5', () => new BeamSolver(5, new GroupEstimate())),
  ];
  const shortest = sum(positions.map(({ length = NaN }) => length));
  const best = positions.map(() => Infinity);
  let spent = 0;
  const rows = [undefined, ...WIDER_BEAMS].map((width) => {
    positions.forEach(({ tiles }, place) => {
      const { value, ms } = timed(() => (width ? improver : first).solve(tiles, width));
      best[place] = Math.min(best[place], checkedLength(tiles, value));
      spent += ms;
    });
    const figures = {
      'total moves': sum(best),
      '× the shortest': rounded(sum(best) / shortest, 3),
      'mean ms': rounded(spent / positions.length),
    };
    return [width ? `5×5, ${width} wide` : '5×5, first answer', figures];
  });
  console.table(Object.fromEntries(rows));
}

try {
  const given = process.argv.slice(2).flatMap(readPositions);
  const ofSize = (size: number, count: number): Position[] => {
    const positions = given.filter(({ tiles }) => tiles.length === size * size);
    return positions.length > 0 ? positions : seededPositions(size, count);
  };
  measureProofs(ofSize(4, 100));
  measureBeams(ofSize(5, 20));
  measureReviews();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
