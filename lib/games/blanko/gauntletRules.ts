import { type Codec, type Game, type Tell, telling } from '@/lib/engine/game';
import { identityOf } from '@/lib/engine/manifest';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { BLANKO } from './manifest';
import { isMiss, marksFor } from './marks';
import { type Puzzle, puzzlesOf, seedOfDay } from './puzzles';

export interface GauntletState {
  /** All five, so only those up to `current` may be shown. */
  puzzles: readonly Puzzle[];
  /** The one being played, or the last that was. */
  current: number;
  /** What each of its blanks holds: one letter, or none. */
  letters: readonly string[];
}

export type GauntletAction = 'guess' | 'clue' | { blank: number; letter: string };

export type GauntletEvent =
  | { kind: 'typed' | 'erased'; blank: number }
  | { kind: 'missed' }
  | { kind: 'clued' }
  | { kind: 'solved'; points: number };

export const LIVES = 5;
export const MOST_POINTS = 3;
export const GAUNTLET_GRADES: Grades = [10, 13];

/** What a blank can hold. */
const CONTENTS = ['', ...'abcdefghijklmnopqrstuvwxyz'];

export function answerOf({ phrase, blanks }: Puzzle): string[] {
  return blanks.map((place) => phrase[place]);
}

export function isLocked({ guesses }: Puzzle, blank: number): boolean {
  return guesses.at(-1)?.marks[blank] === 'right';
}

export function isSolved({ guesses }: Puzzle): boolean {
  return !guesses.every(isMiss);
}

export function pointsOf(puzzle: Puzzle): number {
  const cost = Number(puzzle.clued) + puzzle.guesses.filter(isMiss).length;
  return isSolved(puzzle) ? Math.max(0, MOST_POINTS - cost) : 0;
}

export function livesOf({ puzzles }: GauntletState): number {
  return LIVES - puzzles.flatMap(({ guesses }) => guesses).filter(isMiss).length;
}

export function totalOf({ puzzles }: GauntletState): number {
  return puzzles.reduce((total, puzzle) => total + pointsOf(puzzle), 0);
}

function at(puzzles: readonly Puzzle[], current: number): GauntletState {
  const puzzle = puzzles[current];
  const letters = answerOf(puzzle).map((letter, blank) => (isLocked(puzzle, blank) ? letter : ''));
  return { puzzles, current, letters };
}

function guess(
  { puzzles, current, letters }: GauntletState,
  tell: Tell<GauntletEvent>,
): GauntletState | null {
  if (!letters.every(Boolean)) return null;
  const before = puzzles[current];
  const made = { letters, marks: marksFor(answerOf(before), letters) };
  const after = { ...before, guesses: [...before.guesses, made] };
  tell?.(isMiss(made) ? { kind: 'missed' } : { kind: 'solved', points: pointsOf(after) });
  const next = isMiss(made) ? current : Math.min(current + 1, puzzles.length - 1);
  return at(puzzles.with(current, after), next);
}

function step(
  state: GauntletState,
  action: GauntletAction,
  tell: Tell<GauntletEvent>,
): GauntletState | null {
  const { puzzles, current, letters } = state;
  const puzzle = puzzles[current];
  if (action === 'guess') return guess(state, tell);
  if (action === 'clue') {
    if (puzzle.clued) return null;
    tell?.({ kind: 'clued' });
    return { ...state, puzzles: puzzles.with(current, { ...puzzle, clued: true }) };
  }
  const { blank, letter } = action;
  if (!(blank in letters) || isLocked(puzzle, blank)) return null;
  if (letters[blank] === letter || !CONTENTS.includes(letter)) return null;
  tell?.({ kind: letter ? 'typed' : 'erased', blank });
  return { ...state, letters: letters.with(blank, letter) };
}

const BUTTONS = ['guess', 'clue'] as const;

/** After the two buttons, the low three bits are the blank and the rest what it is to hold. */
const ACTIONS: Codec<GauntletAction> = {
  encode: (action) =>
    typeof action === 'string'
      ? BUTTONS.indexOf(action)
      : BUTTONS.length + action.blank + 8 * CONTENTS.indexOf(action.letter),
  decode(code) {
    const typing = code - BUTTONS.length;
    if (typing < 0) return BUTTONS[code];
    const letter = CONTENTS[Math.floor(typing / 8)];
    return letter === undefined ? undefined : { blank: typing % 8, letter };
  },
};

export const blankoGauntlet: Game<GauntletState, GauntletAction, GauntletEvent> = {
  ...identityOf(BLANKO, 'gauntlet'),
  version: 1,
  actions: ACTIONS,
  seedOfDay,
  deal: ({ seed }) => at(puzzlesOf(seed), 0),
  ...telling(step),
  status(state) {
    if (state.puzzles.every(isSolved)) return 'won';
    return livesOf(state) > 0 ? 'playing' : 'lost';
  },
  score: totalOf,
  stars: (state) => starsFor(totalOf(state), GAUNTLET_GRADES),
};
