import { type Codec, defineRules, type Rules, type Emit, withEvents } from '@/lib/engine/rules';
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { BLANKO } from './manifest';

export type Phrase = readonly [text: string, clue: string];

export interface BlankoState {
  phrase: string;
  clue: string;
  /** Where in the phrase the blanks are, from left to right. */
  blanks: readonly number[];
  /** What each blank holds: one character, or none. */
  letters: readonly string[];
  /** The blank that the hint revealed. */
  revealed: number | null;
}

export type BlankoAction = 'hint' | { blank: number; letter: string };

export type BlankoEvent =
  { kind: 'typed' | 'erased' | 'revealed'; blank: number } | { kind: 'missed' };

/**
 * The letters of typed or pasted text, without case, spaces or full-width forms. A mark that joins
 * no letter goes too: Turkish `İ` leaves its dot behind when it is lowered.
 */
export function lettersOf(text: string): string[] {
  return [
    ...text
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('ı', 'i')
      .replace(/[\s,\p{C}\p{M}]/gu, ''),
  ];
}

export function isRight(state: BlankoState, blank: number): boolean {
  return state.letters[blank] === state.phrase[state.blanks[blank]];
}

function isComplete(state: BlankoState): boolean {
  return state.blanks.every((_, blank) => isRight(state, blank));
}

function step(
  state: BlankoState,
  action: BlankoAction,
  emit: Emit<BlankoEvent>,
): BlankoState | null {
  if (action === 'hint') {
    if (state.revealed !== null) return null;
    const blank = state.blanks.findIndex((_, index) => !isRight(state, index));
    const letters = state.letters.with(blank, state.phrase[state.blanks[blank]]);
    emit?.({ kind: 'revealed', blank });
    return { ...state, letters, revealed: blank };
  }
  const { blank, letter } = action;
  if (blank >= state.blanks.length || blank === state.revealed) return null;
  if (state.letters[blank] === letter) return null;
  const after = { ...state, letters: state.letters.with(blank, letter) };
  emit?.({ kind: letter ? 'typed' : 'erased', blank });
  if (after.letters.every(Boolean) && !isComplete(after)) emit?.({ kind: 'missed' });
  return after;
}

/** 0 is the hint. Above that, the low three bits are the blank and the rest its character, if any. */
const ACTIONS: Codec<BlankoAction> = {
  encode: (action) =>
    action === 'hint' ? 0 : 1 + action.blank + 8 * (action.letter.codePointAt(0) ?? 0),
  decode(code) {
    if (code === 0) return 'hint';
    const point = Math.floor((code - 1) / 8);
    if (point > 0x10ffff) return undefined;
    return { blank: (code - 1) % 8, letter: point === 0 ? '' : String.fromCodePoint(point) };
  },
};

interface BlankoLevel {
  level: 'classic' | 'phrasebook';
  phrases: readonly Phrase[];
  blankCount: number;
  /** How many random deals pass before a phrase may come again. It never comes twice running. */
  cycle: number;
}

/** In milliseconds. */
export const GRADES_PER_BLANK: Grades = [5000, 2000];

export function blankoLevel({
  level,
  phrases,
  blankCount,
  cycle,
}: BlankoLevel): Rules<BlankoState, BlankoAction, BlankoEvent> {
  const itemOf = (seed: number): number => seed % phrases.length;
  return defineRules<BlankoState, BlankoAction, BlankoEvent>(BLANKO.level(level), {
    actions: ACTIONS,
    score: (_, ms) => ms,
    stars: ({ blanks }, ms) => starsFor(ms / blanks.length, GRADES_PER_BLANK),
    race: {
      progress: (state) =>
        state.blanks.filter((_, blank) => isRight(state, blank)).length / blankCount,
    },
    rotation: { itemOf, cycle },
    deal({ seed }) {
      const [phrase, clue] = phrases[itemOf(seed)];
      const places = range(phrase.length).filter((place) => phrase[place] !== ' ');
      const blanks = randomFromSeed(seed)
        .shuffled(places)
        .slice(0, blankCount)
        .sort((a, b) => a - b);
      return { phrase, clue, blanks, letters: blanks.map(() => ''), revealed: null };
    },
    ...withEvents(step),
    status: (state) => (isComplete(state) ? 'won' : 'playing'),
  });
}
