// What a game gives to have its puzzles solved and generated.
import type { PuzzleRules } from './puzzle';
import { type Random } from './random';

export const EASIEST_PUZZLE = 400;
export const HARDEST_PUZZLE = 2600;

/** One move of a solution. */
export interface SolutionMove<Action = unknown, Mark = unknown> {
  actions: Action[];
  /** What to do and why, for the player. `mark` is the same advice, for the board to draw. */
  reason: string;
  mark: Mark;
}

/** What a search finds: a way to the goal, that there is none, or nothing within its limit. */
export type Found<Move> = Move[] | 'impossible' | 'unproven';

/** How many more positions some searches may look at, between them. */
export interface Allowance {
  positions: number;
}

export interface Assessment {
  rating: number;
  theme: string;
  /** It takes some thought for its size. A puzzle that does not is never dealt. */
  hasIdea: boolean;
}

export interface Wanted {
  rating: number;
  theme?: string;
}

export interface Puzzler<Puzzle = unknown, State = unknown, Action = unknown, Mark = unknown> {
  rules: PuzzleRules<Puzzle, State, Action>;
  /** A way to the goal from a position at rest. */
  solve(state: State): Found<SolutionMove<Action, Mark>>;
  /** A puzzle that may be about as hard as is wanted, or none this time. It need not have a solution. */
  draft(random: Random, wanted: Wanted): Puzzle | undefined;
  /** Undefined unless a short search proves that the puzzle has a solution. */
  assess(puzzle: Puzzle): Assessment | undefined;
  /** For a made puzzle that is too long to search: how many moves each of a bot's wins took. */
  playThrough?(start: never): number[];
  /** What a player would remember a puzzle by, if that is less than all of it. */
  subjectOf?(puzzle: Puzzle): string;
}

/**
 * How many yes-or-no guesses it would take to pick a right move by luck.
 * @param tempting How many moves look as if they might work, the right ones among them.
 */
export function guessesFor(tempting: number, right: number): number {
  return Math.log2(Math.max(tempting, right) / right);
}
