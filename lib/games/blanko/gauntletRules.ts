import { type Codec, defineRules, type Emit, withEvents } from '@/lib/engine/rules';
import { type Grades, starsFor } from '@/lib/engine/stars';
import {
  actionsFor,
  answerOf,
  type GuessingAction,
  type GuessingEvent,
  type GuessingState,
  isSolved,
  livesOf,
  pointsOf,
  stateAt,
  step,
} from './guessing';
import { BLANKO } from './manifest';
import { questionsOf, seedOfDay } from './questions';
import { loadWords, makesRealWords } from './realWords';

export const GAUNTLET_GRADES: Grades = [10, 13];

/**
 * `freeGuess` is a wrong guess that is made of real words. The screen asks the word list before it
 * makes one, so a saved round replays without the list. `verify` asks again for a link's round.
 */
export type GauntletAction = GuessingAction | 'freeGuess';

const FIRST_ACTIONS = actionsFor(8);
/** The number after the last of version 1's actions. */
const FREE_GUESS = 218;

const ACTIONS: Codec<GauntletAction> = {
  encode: (action) => (action === 'freeGuess' ? FREE_GUESS : FIRST_ACTIONS.encode(action)),
  decode: (code) => (code === FREE_GUESS ? 'freeGuess' : FIRST_ACTIONS.decode(code)),
};

/** Whether the blanks hold a wrong guess, at a phrase that has not yet had its free one. */
export function mayBeFree({ questions, current, letters }: GuessingState): boolean {
  const question = questions[current];
  return (
    String(letters) !== String(answerOf(question)) && !question.guesses.some(({ isFree }) => isFree)
  );
}

function stepGauntlet(
  state: GuessingState,
  action: GauntletAction,
  emit: Emit<GuessingEvent>,
): GuessingState | null {
  if (action !== 'freeGuess') return step(state, action, emit);
  const after = mayBeFree(state) ? step(state, 'guess', emit) : null;
  if (!after) return null;
  const question = after.questions[after.current];
  const guesses = question.guesses.with(-1, { ...question.guesses.at(-1)!, isFree: true });
  return { ...after, questions: after.questions.with(after.current, { ...question, guesses }) };
}

async function verify({ questions }: GuessingState): Promise<string | undefined> {
  for (const question of questions) {
    const free = question.guesses.find(({ isFree }) => isFree);
    if (free && !makesRealWords(await loadWords(), question, free.letters))
      return 'It has a free guess that is not made of real words.';
  }
}

export function totalOf({ questions }: GuessingState): number {
  return questions.reduce((total, question) => total + pointsOf(question), 0);
}

export const blankoGauntlet = defineRules<GuessingState, GauntletAction, GuessingEvent>(
  BLANKO.level('gauntlet'),
  {
    version: 2,
    actions: ACTIONS,
    verify,
    seedOfDay,
    deal: ({ seed }) => stateAt(questionsOf(seed), 0),
    ...withEvents(stepGauntlet),
    status(state) {
      if (state.questions.every(isSolved)) return 'won';
      return livesOf(state) > 0 ? 'playing' : 'lost';
    },
    race: {
      progress: ({ questions }) => questions.filter(isSolved).length / questions.length,
      moves: ({ questions }) => questions.flatMap(({ guesses }) => guesses).length,
    },
    score: totalOf,
    stars: (state) => starsFor(totalOf(state), GAUNTLET_GRADES),
  },
);
