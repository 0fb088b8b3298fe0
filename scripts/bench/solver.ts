// Usage: npm run bench:solver -- [FILE]
// FILE is a TSV of 4×4 positions with a `tiles` column, and an `optimal` column if lengths are known.
import { readFileSync } from 'node:fs';
import { range } from '@/lib/engine/grid';
import { readPosition } from '@/lib/games/slido/position';
import { slido } from '@/lib/games/slido/rules';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { createShortestSolver, type Solution } from '@/lib/games/slido/solver/shortest';
import { isSolved, positionsAlong, type Tiles } from '@/lib/games/slido/tiles';
import { BaselineSolver } from './baseline';
import { mean, median, quantile, rounded, sum, timed } from './figures';

interface Puzzle {
  tiles: Tiles;
  length?: number;
}

interface Run extends Puzzle {
  length: number;
  ms: number;
  nodes: number;
}

function seededPuzzles(size: number): Puzzle[] {
  return range(100).map((seed) => ({ tiles: slido.deal({ seed, size }).tiles }));
}

function readPuzzles(file: string): Puzzle[] {
  const lines = readFileSync(file, 'utf8')
    .split(/\r\n|[\r\n]/)
    .filter((line) => line.trim());
  const [header = [], ...rows] = lines.map((line) =>
    line.split('\t').map((field) => field.trim().toLowerCase()),
  );
  if (!header.includes('tiles') || rows.length === 0)
    throw new Error(`${file} needs a "tiles" column and a row.`);
  return rows.map((row, index) => {
    const read = readPosition(row[header.indexOf('tiles')] ?? '');
    if ('problem' in read) throw new Error(`Position ${index + 1}: ${read.problem}`);
    if (read.value.length !== 16) throw new Error(`Position ${index + 1} is not 4×4.`);
    const length = row[header.indexOf('optimal')];
    return { tiles: read.value, length: length ? Number(length) : undefined };
  });
}

function runAll(solve: (tiles: Tiles) => Solution, puzzles: Puzzle[]): Run[] {
  return puzzles.map(({ tiles, length }) => {
    const { value, ms } = timed(() => solve(tiles));
    const { moves, nodes } = value;
    if (!isSolved(positionsAlong(tiles, moves)[moves.length]))
      throw new Error(`Not solved: ${tiles}`);
    if (length !== undefined && moves.length !== length) {
      throw new Error(`${tiles} took ${moves.length} moves, not ${length}.`);
    }
    return { tiles, length: moves.length, ms, nodes };
  });
}

function spread(runs: Run[], field: 'ms' | 'nodes' | 'length'): Record<string, number> {
  const values = runs.map((run) => run[field]);
  const figures = {
    median: median(values),
    p95: quantile(values, 0.95),
    worst: quantile(values, 1),
    mean: mean(values),
    total: sum(values),
  };
  return Object.fromEntries(
    Object.entries(figures).map(([name, value]) => [name, rounded(value, 1)]),
  );
}

function main(file?: string): void {
  const puzzles = file ? readPuzzles(file) : seededPuzzles(4);
  const firstHint = timed(() => new BeamSolver(4).solve(puzzles[0].tiles));
  const before = process.memoryUsage().arrayBuffers;
  const { value: solver, ms: buildMs } = timed(() => createShortestSolver(4));
  const megabytes = (process.memoryUsage().arrayBuffers - before) / 2 ** 20;

  const ours = runAll(solver, puzzles);
  const easiest = ours.toSorted((a, b) => a.length - b.length).slice(0, 20);
  const [textbook, beam] = [new BaselineSolver(), new BeamSolver(5)];
  const baseline = runAll((tiles) => textbook.solve(tiles), easiest);
  const large = runAll((tiles) => ({ moves: beam.solve(tiles), nodes: 0 }), seededPuzzles(5));

  const table = {
    '4×4 moves': spread(ours, 'length'),
    '4×4 ms': spread(ours, 'ms'),
    '4×4 nodes': spread(ours, 'nodes'),
    '20 shortest, ms': spread(easiest, 'ms'),
    '20 shortest, baseline ms': spread(baseline, 'ms'),
    '20 shortest, baseline nodes': spread(baseline, 'nodes'),
    '5×5 moves': spread(large, 'length'),
    '5×5 ms': spread(large, 'ms'),
  };
  console.table(table);
  const speedUp = table['20 shortest, baseline ms'].total / table['20 shortest, ms'].total;
  console.log(`All ${ours.length + baseline.length + large.length} solutions replay to the goal.`);
  console.log(`Against the baseline: ${rounded(speedUp, 1)}× as fast.`);
  console.log(
    `5×5 median time: ${rounded(table['5×5 ms'].median / table['4×4 ms'].median, 1)}× the 4×4 median.`,
  );
  console.log(
    `From cold: a first solution in ${rounded(firstHint.ms)} ms; tables in ${rounded(buildMs)} ms.`,
  );
  console.log(`Tables, with their scratch space if not yet freed: ${rounded(megabytes)} MB.`);
}

try {
  main(process.argv[2]);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
