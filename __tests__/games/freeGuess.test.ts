import { createHash } from 'node:crypto';
import { range } from '@/lib/engine/grid';
import { compareRounds } from '@/lib/engine/race';
import { playAll, scoreOf, startRound, stateOf } from '@/lib/engine/round';
import { blankoGauntlet as gauntlet } from '@/lib/games/blanko/gauntletRules';
import { answerOf, livesOf, pointsOf, stateAt } from '@/lib/games/blanko/guessing';
import { makesRealWords } from '@/lib/games/blanko/realWords';
import { COMMON_WORDS } from '@/lib/games/blanko/wordList';
import { recordMargin } from '@/lib/stats/recordMargin';
import { guessOf } from '../support/gauntlet';
import { linkOf, roundIn } from '../support/links';
import { roundAfter } from '../support/play';

function questionOf(phrase, pattern) {
  const blanks = range(phrase.length).filter((place) => pattern[place] === '_');
  return { phrase, blanks, clue: '', guesses: [], clued: false };
}
const lettersOf = (guess, { blanks }) => blanks.map((place) => guess[place]);
const freeGuessOf = (letters) => guessOf(letters).with(-1, 'freeGuess');
const after = (state, actions) =>
  actions.reduce((now, action) => gauntlet.step(now, action) ?? now, state);

test('the word list is the one that version 2 of the rules was released with', () => {
  expect(
    createHash('sha1')
      .update(String([...COMMON_WORDS].sort()))
      .digest('hex'),
  ).toBe('ec3070376fa3d3e480ba0b226a8e781ad433f192');
});

test.each([
  ['solar eclipse', '_o_a_ _cl__s_', 'total eclipse', true],
  ['long weekend', 'l___ w_eke__', 'last weekend', true],
  ['flying colors', 'flying colo__', 'flying colour', true],
  ['solar eclipse', '_o_a_ _cl__s_', 'total eclapse', false],
  ['solar eclipse', '_o_a_ _cl__s_', 'eotai eclipse', false],
])('for %s as %s, whether %s is real words is %s', (phrase, pattern, guess, isReal) => {
  const question = questionOf(phrase, pattern);
  expect(makesRealWords(COMMON_WORDS, question, lettersOf(guess, question))).toBe(isReal);
});

test('a free guess is marked, costs no life and no point, and comes once in a phrase', () => {
  const question = questionOf('solar eclipse', '_o_a_ _cl__s_');
  const free = after(stateAt([question], 0), freeGuessOf(lettersOf('total eclipse', question)));
  expect(free.questions[0].guesses[0].marks.slice(0, 4)).toEqual([
    'absent',
    'absent',
    'elsewhere',
    'right',
  ]);
  const typed = after(free, guessOf(lettersOf('polar eclipse', question)).slice(0, -1));
  expect(gauntlet.step(typed, 'freeGuess')).toBeNull();
  expect(livesOf(gauntlet.step(typed, 'guess'))).toBe(4);
  const won = after(free, guessOf(answerOf(question)));
  expect([livesOf(won), pointsOf(won.questions[0])]).toEqual([5, 3]);
});

const { questions } = gauntlet.deal({ seed: 1 });
const answers = questions.flatMap((question) => guessOf(answerOf(question)));

test('a link cannot claim a free guess that is not made of real words', async () => {
  const round = roundAfter(gauntlet, { seed: 1 }, [...freeGuessOf('qqqq'), ...answers]);
  expect([scoreOf(round), livesOf(stateOf(round))]).toEqual([15, 5]);
  expect((await roundIn(gauntlet, await linkOf(round))).problem).toMatch('not made of real words');
});

test('of equal points, the shorter time wins a race and sets the record', () => {
  const [quick, slow] = [100, 200].map((gap) =>
    playAll(
      startRound(gauntlet, { seed: 1 }, 'test'),
      answers.map((action) => ({ action, gap })),
    ),
  );
  expect(compareRounds([quick, slow])).toBeGreaterThan(0);
  const won = (id, score, ms) => ({ id, outcome: 'won', score, ms, at: 0 });
  const marginOver = (other) => recordMargin(won('new', 14, 5000), [other], 'points');
  expect(marginOver(won('old', 14, 6200))).toEqual({ by: 1200, measure: 'time' });
  expect(marginOver(won('old', 13, 1000))).toEqual({ by: 1, measure: 'points' });
  expect([won('old', 14, 4000), won('old', 15, 9000), won('old', 14)].map(marginOver)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
