// Typing and guessing at phrases, which the gauntlet, the puzzles and made puzzles share.
import type { Codec, Emit } from '@/lib/engine/rules';
import { type Guess, isCostly, isMiss, marksFor } from './marks';

/** One phrase to find, with all that the player has done on it. */
export interface Question {
  phrase: string;
  clue: string;
  /** Where in the phrase the blanks are, from left to right. */
  blanks: readonly number[];
  guesses: readonly Guess[];
  clued: boolean;
  /** A made phrase's characters, each of which may take several code units. Its blanks count these. */
  tiles?: readonly string[];
  /** What a made phrase's blanks must hold, which has no capitals. */
  answer?: readonly string[];
}

export interface GuessingState {
  /** The round's phrases. Those after `current` must not be shown. */
  questions: readonly Question[];
  /** The index of the phrase in play, or of the last one played. */
  current: number;
  /** What each of its blanks holds: one letter, or none. */
  letters: readonly string[];
}

export type GuessingAction = 'guess' | 'clue' | { blank: number; letter: string };

export type GuessingEvent =
  | { kind: 'typed' | 'erased'; blank: number }
  | { kind: 'missed' }
  | { kind: 'clued' }
  | { kind: 'solved'; points: number };

const LIVES = 5;
export const MOST_POINTS = 3;

export function tilesOf({ phrase, tiles }: Pick<Question, 'phrase' | 'tiles'>): readonly string[] {
  return tiles ?? [...phrase];
}

/** The places of each word's tiles. */
export function wordsOf(tiles: Iterable<string>): number[][] {
  const words: number[][] = [[]];
  [...tiles].forEach((tile, place) => (tile === ' ' ? words.push([]) : words.at(-1)!.push(place)));
  return words.filter((word) => word.length > 0);
}

/** The places of the letters, among spaces, digits and punctuation. */
export function letterPlaces(tiles: readonly string[]): number[] {
  return tiles.flatMap((tile, place) => (/^\p{L}/u.test(tile) ? place : []));
}

/** What a blank can hold. */
const CONTENTS = ['', ...'abcdefghijklmnopqrstuvwxyz'];

export function answerOf({
  phrase,
  blanks,
  answer,
}: Pick<Question, 'phrase' | 'blanks' | 'answer'>): readonly string[] {
  return answer ?? blanks.map((place) => phrase[place]);
}

export function isLocked({ guesses }: Question, blank: number): boolean {
  return guesses.at(-1)?.marks[blank] === 'right';
}

export function isSolved({ guesses }: Question): boolean {
  return !guesses.every(isMiss);
}

export function pointsOf(question: Question): number {
  const cost = Number(question.clued) + question.guesses.filter(isCostly).length;
  return isSolved(question) ? Math.max(0, MOST_POINTS - cost) : 0;
}

export function livesOf({ questions }: GuessingState): number {
  return LIVES - questions.flatMap(({ guesses }) => guesses).filter(isCostly).length;
}

/** The state at the start of a guess at one of these phrases. */
export function stateAt(questions: readonly Question[], current: number): GuessingState {
  const question = questions[current];
  const letters = answerOf(question).map((letter, blank) =>
    isLocked(question, blank) ? letter : '',
  );
  return { questions, current, letters };
}

export function guess(
  { questions, current, letters }: GuessingState,
  emit: Emit<GuessingEvent>,
): GuessingState | null {
  if (!letters.every(Boolean)) return null;
  const before = questions[current];
  const made = { letters, marks: marksFor(answerOf(before), letters) };
  const after = { ...before, guesses: [...before.guesses, made] };
  emit?.(isMiss(made) ? { kind: 'missed' } : { kind: 'solved', points: pointsOf(after) });
  const next = isMiss(made) ? current : Math.min(current + 1, questions.length - 1);
  return stateAt(questions.with(current, after), next);
}

/** Puts a letter in a blank, or takes it out. */
export function withLetter(
  state: GuessingState,
  blank: number,
  letter: string,
  emit: Emit<GuessingEvent>,
): GuessingState | null {
  const { questions, current, letters } = state;
  if (!(blank in letters) || isLocked(questions[current], blank) || letters[blank] === letter)
    return null;
  emit?.({ kind: letter ? 'typed' : 'erased', blank });
  return { ...state, letters: letters.with(blank, letter) };
}

export function step(
  state: GuessingState,
  action: GuessingAction,
  emit: Emit<GuessingEvent>,
): GuessingState | null {
  const { questions, current } = state;
  const question = questions[current];
  if (action === 'guess') return guess(state, emit);
  if (action === 'clue') {
    if (question.clued) return null;
    emit?.({ kind: 'clued' });
    return { ...state, questions: questions.with(current, { ...question, clued: true }) };
  }
  return CONTENTS.includes(action.letter)
    ? withLetter(state, action.blank, action.letter, emit)
    : null;
}

const BUTTONS = ['guess', 'clue'] as const;

/** 0 and 1 are the two buttons. Above that, a number is a blank plus its letter times `mostBlanks`. */
export function actionsFor(mostBlanks: number): Codec<GuessingAction> {
  return {
    encode: (action) =>
      typeof action === 'string'
        ? BUTTONS.indexOf(action)
        : BUTTONS.length + action.blank + mostBlanks * CONTENTS.indexOf(action.letter),
    decode(code) {
      const typing = code - BUTTONS.length;
      if (typing < 0) return BUTTONS[code];
      const letter = CONTENTS[Math.floor(typing / mostBlanks)];
      return letter === undefined ? undefined : { blank: typing % mostBlanks, letter };
    },
  };
}
