// A puzzle is a deal that is written out as a position and a goal. These are the rules that all puzzles share.
import { hashOf } from './daily';
import type { Level } from './game';
import type { Parsed } from './parsed';
import { type Deal, type DeclaredRules, defineRules, type Rules } from './rules';

const MOST_CHARACTERS = 1000;

export interface PuzzleDeal<Puzzle = unknown> extends Deal {
  puzzle?: Puzzle;
}

/** How a game writes a puzzle in an address. */
export interface PuzzleText<Puzzle> {
  /** The names of its parameters. Every puzzle needs the first. */
  names: readonly string[];
  read(params: URLSearchParams): Parsed<Puzzle>;
  write(puzzle: Puzzle): string;
  /** It is dealt where there must be a board and no puzzle is named, as under the card of a very old round. */
  example: Puzzle;
}

/** What a game says about how its puzzles are played. */
interface DeclaredPuzzleRules<Puzzle, State, Action, Event> extends Pick<
  DeclaredRules<State, Action, Event>,
  'actions' | 'step' | 'events' | 'due' | 'isAutomatic'
> {
  start(puzzle: Puzzle): State;
  isSolved(state: State): boolean;
  /** How many moves have been made. One move, such as placing a piece, may take many actions. */
  movesMade(state: State): number;
  /** From 0 at the start to 1 at the goal. */
  progress(state: State): number;
}

export interface PuzzleRules<Puzzle = unknown, State = unknown, Action = unknown, Event = unknown>
  extends
    Rules<State, Action, Event>,
    Pick<DeclaredPuzzleRules<Puzzle, State, Action, Event>, 'start' | 'movesMade'> {
  /** The deal of a puzzle. Its seed is a hash of its text, by which earlier tries at it are found. */
  dealOf(puzzle: Puzzle): PuzzleDeal<Puzzle>;
  exampleDeal: PuzzleDeal<Puzzle>;
}

/** A puzzle cannot be lost: a move that puts its goal out of reach is taken back. */
export function definePuzzleRules<Puzzle, State, Action, Event>(
  level: Level,
  text: PuzzleText<Puzzle>,
  { isSolved, progress, ...declared }: DeclaredPuzzleRules<Puzzle, State, Action, Event>,
): PuzzleRules<Puzzle, State, Action, Event> {
  const { start, movesMade } = declared;
  const dealOf = (puzzle: Puzzle): PuzzleDeal<Puzzle> => ({
    seed: hashOf(text.write(puzzle)),
    puzzle,
  });

  function read(params: URLSearchParams): Parsed<PuzzleDeal<Puzzle>> | undefined {
    if (!text.names.some((name) => params.has(name))) return;
    if (!params.has(text.names[0])) return { problem: `Its puzzle has no ${text.names[0]}.` };
    if (text.names.map((name) => params.get(name)).join('').length > MOST_CHARACTERS)
      return { problem: 'Its puzzle is longer than 1,000 characters.' };
    const puzzle = text.read(params);
    if ('problem' in puzzle) return puzzle;
    if (isSolved(start(puzzle.value))) return { problem: 'Its puzzle is already solved.' };
    return { value: dealOf(puzzle.value) };
  }

  const rules = defineRules<State, Action, Event>(level, {
    ...declared,
    parameters: {
      read,
      write: ({ puzzle }: Partial<PuzzleDeal<Puzzle>>) => (puzzle ? text.write(puzzle) : ''),
      name: () => '',
      nameWholeDeal: true,
    },
    deal: ({ puzzle = text.example }: PuzzleDeal<Puzzle>) => start(puzzle),
    status: (state) => (isSolved(state) ? 'won' : 'playing'),
    score: movesMade,
    stars: () => 3,
    race: { progress, moves: movesMade },
  });
  return { ...rules, start, movesMade, dealOf, exampleDeal: dealOf(text.example) };
}

/** A whole number of an address, if it is from `least` to `most`. */
export function numberIn(text: string | null, least: number, most: number): number | undefined {
  const number = Number(/^\s*\d+\s*$/.exec(text ?? '')?.[0]);
  return number >= least && number <= most ? number : undefined;
}

/** The rows of a board in an address, from the top. They are parted by slashes, or as people paste them. */
export function rowsIn(text: string): string[] {
  return text.split(/[/,;|\s]+/).filter(Boolean);
}
