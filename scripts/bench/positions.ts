import { readFileSync } from 'node:fs';
import { range, type Direction } from '@/lib/engine/grid';
import { playableBoard } from '@/lib/games/slido/position';
import { readBoard } from '@/lib/games/slido/positionText';
import { slido } from '@/lib/games/slido/classic';
import { isSolved, positionsAlong, type Tiles } from '@/lib/games/slido/tiles';
import { mean, median, quantile, rounded, sum } from './figures';

export interface Position {
  tiles: Tiles;
  /** Of its shortest solution, if that is known. */
  length?: number;
}

export function seededPositions(size: number, count: number): Position[] {
  return range(count).map((seed) => ({ tiles: slido.deal({ seed, size }).tiles }));
}

export function readPositions(file: string): Position[] {
  const lines = readFileSync(file, 'utf8')
    .split(/\r\n|[\r\n]/)
    .filter((line) => line.trim());
  const [header = [], ...rows] = lines.map((line) =>
    line.split('\t').map((field) => field.trim().toLowerCase()),
  );
  if (!header.includes('tiles') || rows.length === 0)
    throw new Error(`${file} needs a "tiles" column and a row.`);
  return rows.map((row, index) => {
    const read = playableBoard(readBoard(row[header.indexOf('tiles')] ?? ''));
    if ('problem' in read) throw new Error(`Position ${index + 1}: ${read.problem}`);
    if (read.value.length < 16) throw new Error(`Position ${index + 1} is neither 4×4 nor 5×5.`);
    const length = row[header.indexOf('optimal')];
    return { tiles: read.value, length: length ? Number(length) : undefined };
  });
}

/** The length of a solution, which is first played to the goal. */
export function checkedLength(tiles: Tiles, moves: readonly Direction[]): number {
  if (!isSolved(positionsAlong(tiles, moves)[moves.length]))
    throw new Error(`Not solved: ${tiles}`);
  return moves.length;
}

export function spread(values: readonly number[]): Record<string, number> {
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
