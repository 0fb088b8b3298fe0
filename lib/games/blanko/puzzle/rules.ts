// One phrase with its clue, in three guesses. It is typed and marked as in the gauntlet.
import { fromBase64Url, toBase64Url } from '@/lib/engine/base64';
import { hashOf } from '@/lib/engine/daily';
import { definePuzzleRules, type PuzzleText } from '@/lib/engine/puzzle';
import { withEvents } from '@/lib/engine/rules';
import {
  actionsFor,
  answerOf,
  type GuessingAction,
  type GuessingEvent,
  type GuessingState,
  isSolved,
  type Question,
  stateAt,
  step,
} from '../guessing';
import { BLANKO } from '../manifest';
import { marksFor } from '../marks';

const GUESSES = 3;
const LONGEST_PHRASE = 40;

export interface BlankoPuzzle extends Pick<Question, 'phrase' | 'clue' | 'blanks'> {
  /** Up to two wrong guesses that have been made already, each as the letters of the blanks. */
  given?: readonly string[];
}

/** A checksum, the phrase with its hidden letters as capitals, the clue and any given guesses, a line to each. */
const LINES = new RegExp(
  `^\\w+\\n(?=.{1,${LONGEST_PHRASE}}\\n)([a-zA-Z]+(?: [a-zA-Z]+)*)\\n(.{1,80})((?:\\n[a-z]+){0,2})$`,
);

/** Hides a text from a glance at its address, and brings it back. It is no secret from anyone who tries. */
const scrambled = (bytes: Uint8Array): Uint8Array =>
  bytes.map((byte, place) => byte ^ (place * 37 + 101));

function write({ phrase, clue, blanks, given = [] }: BlankoPuzzle): string {
  const marked = [...phrase].map((letter, place) =>
    blanks.includes(place) ? letter.toUpperCase() : letter,
  );
  const body = [marked.join(''), clue, ...given].join('\n');
  const bytes = scrambled(
    new TextEncoder().encode(`${(hashOf(body) % 36 ** 3).toString(36)}\n${body}`),
  );
  return `phrase=${toBase64Url(bytes)}`;
}

function linesIn(text: string): string {
  try {
    return new TextDecoder().decode(scrambled(fromBase64Url(text)));
  } catch {
    return '';
  }
}

const TEXT: PuzzleText<BlankoPuzzle> = {
  names: ['phrase'],
  example: { phrase: 'well done', clue: 'What a winner hears', blanks: [1, 2, 6, 7] },
  write,

  read(params) {
    const text = params.get('phrase')!.replace(/\s/g, '');
    const [, marked = '', clue = '', guesses = ''] = LINES.exec(linesIn(text)) ?? [];
    const blanks = [...marked.matchAll(/[A-Z]/g)].map(({ index }) => index);
    const given = guesses.split('\n').slice(1);
    const puzzle = { phrase: marked.toLowerCase(), clue, blanks, ...(guesses && { given }) };
    return blanks.length > 0 &&
      given.every((guess) => guess.length === blanks.length) &&
      write(puzzle) === `phrase=${text}`
      ? { value: puzzle }
      : { problem: 'Its phrase is cut short or damaged.' };
  },
};

export const guessesLeft = ({ questions }: GuessingState): number =>
  GUESSES - questions[0].guesses.length;

export const blankoPuzzles = definePuzzleRules<
  BlankoPuzzle,
  GuessingState,
  GuessingAction,
  GuessingEvent
>(BLANKO.level('puzzles'), TEXT, {
  actions: actionsFor(LONGEST_PHRASE),
  start({ given = [], ...question }) {
    const guesses = given.map((guess) => ({
      letters: [...guess],
      marks: marksFor(answerOf(question), [...guess]),
    }));
    return stateAt([{ ...question, guesses, clued: true }], 0);
  },
  ...withEvents((state: GuessingState, action: GuessingAction, emit) =>
    guessesLeft(state) > 0 ? step(state, action, emit) : null,
  ),
  isSolved: ({ questions }) => isSolved(questions[0]),
  movesMade: ({ questions }) => questions[0].guesses.length,
  progress({ questions: [{ guesses, blanks }] }) {
    return (guesses.at(-1)?.marks.filter((mark) => mark === 'right').length ?? 0) / blanks.length;
  },
});
