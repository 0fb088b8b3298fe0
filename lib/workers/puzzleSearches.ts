import { type GeneratedPuzzle, generatePuzzle } from '@/lib/engine/generating';
import {
  type Assessment,
  type Found,
  type Puzzler,
  type SolutionMove,
  type Wanted,
} from '@/lib/engine/puzzler';
import { PUZZLERS } from '@/lib/games/puzzlers';
import type { Question } from './asking';

/** All that the puzzles' worker can be asked. */
export interface PuzzleSearches {
  make(wanted: Wanted, seed: number, recent: readonly number[]): GeneratedPuzzle;
  solve(state: unknown): Found<SolutionMove>;
  assess(puzzle: unknown): Assessment | undefined;
  playThrough(start: unknown): number[];
}

export interface PuzzleQuestion extends Question {
  game: string;
  name: keyof PuzzleSearches;
}

function searchesOf(puzzler: Puzzler): PuzzleSearches {
  return { ...puzzler, make: (...given) => generatePuzzle(puzzler, ...given) } as PuzzleSearches;
}

export async function answer({ game, name, given }: PuzzleQuestion): Promise<unknown> {
  const { puzzler } = await PUZZLERS[game]();
  return Reflect.apply(searchesOf(puzzler)[name], undefined, given);
}
