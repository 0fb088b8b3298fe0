import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { slido } from '@/lib/games/slido/classic';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { createShortestSolver } from '@/lib/games/slido/solver/shortest';
import { solveSmallest } from '@/lib/games/slido/solver/smallest';
import { positionsAlong, slide, solvedTiles } from '@/lib/games/slido/tiles';
import { BaselineSolver } from '@/scripts/bench/baseline';
import { GroupEstimate } from '@/lib/games/slido/solver/groups';
import { check, seeds } from '../support/play';

const endOf = (tiles, moves) => positionsAlong(tiles, moves).at(-1);

test('3×3 solutions are as short as a breadth-first search of all positions says', () => {
  const depths = new Map([['123456780', 0]]);
  const counts = [];
  for (const [text, depth] of depths) {
    counts[depth] = (counts[depth] ?? 0) + 1;
    const blank = text.indexOf('0');
    for (const other of [
      blank - 3,
      blank + 3,
      blank % 3 > 0 ? blank - 1 : -1,
      blank % 3 < 2 ? blank + 1 : -1,
    ]) {
      const next =
        text[other] && text.replace('0', '_').replace(text[other], '0').replace('_', text[other]);
      if (next && !depths.has(next)) depths.set(next, depth + 1);
    }
  }
  expect(depths.size).toBe(181_440);
  // prettier-ignore
  expect(counts).toEqual([
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
    16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
  ]);

  const solve = createShortestSolver(3);
  const sample = [...depths].filter(
    ([, depth], index) => index % 61 === 0 || depth < 6 || depth > 29,
  );
  for (const [text, depth] of sample) {
    const tiles = [...text].map(Number);
    const { moves } = solve(tiles);
    expect([moves.length, endOf(tiles, moves)]).toEqual([depth, solvedTiles(3)]);
  }
  for (const [text, depth] of sample.filter(([, depth], index) => index % 10 === 0 || depth > 30)) {
    const tiles = [...text].map(Number);
    const moves = solveSmallest(tiles);
    expect([moves.length, endOf(tiles, moves)]).toEqual([depth, solvedTiles(3)]);
  }
}, 60_000);

test('4×4 solutions are as short as those of a plain IDA*', () => {
  const solve = createShortestSolver(4);
  expect(solve(slide(solvedTiles(4), 'down')).moves).toEqual(['up']);
  check(
    fc.property(seeds, (seed) => {
      const random = randomFromSeed(seed);
      const tiles = range(300).reduce(
        (now) => slide(now, DIRECTIONS[random.below(4)]) ?? now,
        solvedTiles(4),
      );
      const { moves } = solve(tiles);
      expect(endOf(tiles, moves)).toEqual(solvedTiles(4));
      expect(moves).toHaveLength(new BaselineSolver().solve(tiles).moves.length);
    }),
    25,
  );
}, 120_000);

test.each([4, 5])('the beam solves any deal at size %i', (size) => {
  const solver = new BeamSolver(size);
  check(
    fc.property(seeds, (seed) => {
      const { tiles } = slido.deal({ seed, size });
      expect(endOf(tiles, solver.solve(tiles))).toEqual(solvedTiles(size));
    }),
    15,
  );
});

test('at 5×5, a beam over the groups’ tables solves deals, in far fewer moves than the first', () => {
  const [first, improver] = [new BeamSolver(5), new BeamSolver(5, new GroupEstimate())];
  const lengths = [0, 0];
  for (const seed of range(6)) {
    const { tiles } = slido.deal({ seed, size: 5 });
    const moves = improver.solve(tiles, 3000);
    expect(endOf(tiles, moves)).toEqual(solvedTiles(5));
    lengths[0] += first.solve(tiles).length;
    lengths[1] += moves.length;
  }
  expect(lengths[1] / lengths[0]).toBeLessThan(0.95);
});
