// A player's own phrases, in any alphabet. Each has three guesses, and is typed and marked as in the gauntlet.
import * as v from 'valibot';
import { defineMadeRules, type MadeFormat } from '@/lib/engine/made';
import { MADE_DAMAGED } from '@/lib/engine/madeText';
import { charactersOf, cutText, UNITS_IN_A_CHARACTER } from '@/lib/engine/names';
import { type Codec, type Emit, withEvents } from '@/lib/engine/rules';
import { starsFor } from '@/lib/engine/stars';
import {
  guess,
  type GuessingEvent,
  type GuessingState,
  isSolved,
  letterPlaces,
  MOST_POINTS,
  type Question,
  stateAt,
  withLetter,
} from '../guessing';
import { BLANKO } from '../manifest';
import { type Alphabet, alphabetOf, folded } from './alphabet';

export const MOST_PHRASES = 20;
export const LONGEST_PHRASE = 40;
export const LONGEST_CLUE = 80;
export const GUESSES = 3;

const Tile = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength(UNITS_IN_A_CHARACTER),
  v.regex(/^[^\p{Cc}\p{Bidi_Control}]+$/u),
  // An older browser parts a conjunct into its consonants.
  v.check((tile) => charactersOf(tile).length <= 4),
);

/** A phrase's tiles, its clue and the places of its blanks. The tiles are one text if each is one code point. */
const PhraseSchema = v.strictTuple([
  v.union([v.string(), v.array(v.string())]),
  v.string(),
  v.array(v.number()),
]);
export type MadePhrase = v.InferOutput<typeof PhraseSchema>;

export interface MadeState extends GuessingState {
  alphabet: Alphabet;
}

/** `key` is a letter's place in the alphabet, counted from 1. With 0 the blank is emptied. */
export type MadeAction = 'guess' | 'next' | { blank: number; key: number };

const BUTTONS = ['guess', 'next'] as const;

const ACTIONS: Codec<MadeAction> = {
  encode: (action) =>
    typeof action === 'string'
      ? BUTTONS.indexOf(action)
      : BUTTONS.length + action.blank + LONGEST_PHRASE * action.key,
  decode(code) {
    const typing = code - BUTTONS.length;
    return (
      BUTTONS[code] ?? { blank: typing % LONGEST_PHRASE, key: Math.floor(typing / LONGEST_PHRASE) }
    );
  },
};

function isSound(tiles: readonly string[], blanks: readonly number[]): boolean {
  if (tiles.length > LONGEST_PHRASE || !tiles.every((tile) => v.is(Tile, tile))) return false;
  const inOrder = letterPlaces(tiles).filter((place) => blanks.includes(place));
  return blanks.length > 0 && String(blanks) === String(inOrder);
}

export const MADE_PHRASES: MadeFormat<MadePhrase[], MadeState> = {
  schema: v.pipe(v.array(PhraseSchema), v.minLength(1), v.maxLength(MOST_PHRASES)),
  example: [['well done', 'What a winner hears', [1, 6]]],

  start(written) {
    const phrases = written.map(([tiles, clue, blanks]) => ({ tiles: [...tiles], clue, blanks }));
    if (!phrases.every(({ tiles, blanks }) => isSound(tiles, blanks)))
      return { problem: MADE_DAMAGED };
    const alphabet = alphabetOf(
      phrases.flatMap(({ tiles }) => letterPlaces(tiles).map((place) => tiles[place])),
    );
    // A few letters cannot be seen, and so cannot be typed.
    if (alphabet.letters.includes('')) return { problem: MADE_DAMAGED };
    const questions = phrases.map(({ tiles, clue, blanks }) => ({
      ...{ tiles, blanks, guesses: [], clued: true },
      phrase: tiles.join(''),
      clue: cutText(clue, LONGEST_CLUE),
      answer: blanks.map((place) => folded(tiles[place], alphabet.locale)),
    }));
    return { value: { ...stateAt(questions, 0), alphabet } };
  },
};

/** Its guesses are used up, so its answer is shown. */
export const isMissed = (question: Question): boolean =>
  !isSolved(question) && question.guesses.length >= GUESSES;

const isOver = (question: Question): boolean => isSolved(question) || isMissed(question);

/** Three at the first guess, two at the second and one at the third. */
export const pointsOf = (question: Question): number =>
  isSolved(question) ? MOST_POINTS + 1 - question.guesses.length : 0;

export function totalOf({ questions }: GuessingState): number {
  return questions.reduce((total, question) => total + pointsOf(question), 0);
}

function stepPhrases(
  state: MadeState,
  action: MadeAction,
  emit: Emit<GuessingEvent>,
): GuessingState | null {
  const { questions, current, alphabet } = state;
  if (isMissed(questions[current]))
    return action === 'next' ? stateAt(questions, current + 1) : null;
  if (action === 'next') return null;
  if (action === 'guess') {
    const points = MOST_POINTS - questions[current].guesses.length;
    return guess(
      state,
      emit && ((event) => emit(event.kind === 'solved' ? { ...event, points } : event)),
    );
  }
  const letter = ['', ...alphabet.letters][action.key];
  return letter === undefined ? null : withLetter(state, action.blank, letter, emit);
}

export const blankoMade = defineMadeRules<MadePhrase[], MadeState, MadeAction, GuessingEvent>(
  BLANKO,
  MADE_PHRASES,
  {
    actions: ACTIONS,
    ...withEvents((state: MadeState, action: MadeAction, emit: Emit<GuessingEvent>) => {
      const after = stepPhrases(state, action, emit);
      return after && { ...state, ...after };
    }),
    status: ({ questions }) => (questions.every(isOver) ? 'won' : 'playing'),
    score: totalOf,
    stars(state) {
      const percent = (100 * totalOf(state)) / (MOST_POINTS * state.questions.length);
      return percent === 0 ? 0 : starsFor(percent, [60, 90]);
    },
    race: {
      progress: ({ questions }) => questions.filter(isOver).length / questions.length,
      moves: ({ questions }) => questions.flatMap(({ guesses }) => guesses).length,
    },
  },
);
