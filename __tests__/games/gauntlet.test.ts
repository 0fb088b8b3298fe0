import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { scoreOf, stateOf, statusOf } from '@/lib/engine/round';
import list from '@/lib/games/blanko/gauntlet.json';
import { blankoGauntlet as gauntlet } from '@/lib/games/blanko/gauntletRules';
import { answerOf, livesOf, pointsOf, wordsOf } from '@/lib/games/blanko/guessing';
import { knownOf, marksFor } from '@/lib/games/blanko/marks';
import { questionsOf } from '@/lib/games/blanko/questions';
import { addDays } from '@/lib/stats/days';
import { guessOf } from '../support/gauntlet';
import { check, roundAfter, seeds } from '../support/play';

const SIGNS = { right: '=', elsewhere: '~', absent: '.' };
const guessAt = (answer) => (letters) => ({
  letters: [...letters],
  marks: marksFor([...answer], [...letters]),
});

describe('the marks', () => {
  test.each([
    ['abcd', 'abcd', '===='],
    ['abcd', 'wxyz', '....'],
    ['abcd', 'dcba', '~~~~'],
    ['abcd', 'aaaa', '=...'],
    ['abcd', 'bbxx', '.=..'],
    ['abcd', 'xaaa', '.~..'],
    ['aabc', 'xxaa', '..~~'],
    ['aabc', 'axaa', '=.~.'],
    ['aabc', 'aaaa', '==..'],
    ['abab', 'baba', '~~~~'],
    ['abca', 'xaaa', '.~.='],
    ['eeetee', 'tteeee', '~.=~=='],
  ])('for %s, the guess %s is marked %s', (answer, letters, signs) => {
    const { marks } = guessAt(answer)(letters);
    expect(marks.map((mark) => SIGNS[mark]).join('')).toBe(signs);
  });

  test('a letter is marked as often as both the guess and the blanks have it', () => {
    const letters = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 6, maxLength: 6 });
    const countA = (some) => some.filter((letter) => letter === 'a').length;
    check(
      fc.property(letters, letters, (answer, guess) => {
        const marks = marksFor(answer, guess);
        const marked = guess.filter((_, blank) => marks[blank] !== 'absent');
        expect(countA(marked)).toBe(Math.min(countA(answer), countA(guess)));
      }),
    );
  });

  test.each([
    ['untried', ['wxyz'], undefined],
    ['in no blank', ['wxyz', 'axyz'], 'absent', 'bbcd'],
    ['misplaced once, and absent once', ['xaaz'], 'elsewhere', 'abcd'],
    ['misplaced, and then left out', ['xxaz', 'wxyz'], 'elsewhere'],
    ['misplaced, and then placed', ['xxaz', 'axyz'], 'right'],
    ['misplaced twice, and placed once', ['xxaa', 'axyz'], 'elsewhere'],
  ])('the keyboard knows a letter that is %s', (_, guesses, mark, answer = 'aacd') => {
    expect(knownOf(guesses.map(guessAt(answer)), 'a')).toBe(mark);
  });
});

describe('a round', () => {
  const answers = questionsOf(1).map(answerOf);
  const after = (...actions) => roundAfter(gauntlet, { seed: 1 }, actions.flat(2));
  const right = (phrase) => guessOf(answers[phrase]);
  const miss = (phrase) => guessOf(answers[phrase].map(() => 'q'));

  test('takes no guess until every blank is filled', () => {
    expect(gauntlet.step(stateOf(after(right(0).slice(0, 3))), 'guess')).toBeNull();
  });

  test('a miss costs one life, locks the right letters and clears the rest', () => {
    const state = stateOf(after(guessOf([answers[0][0], ...'qqq'])));
    expect([livesOf(state), state.letters]).toEqual([4, [answers[0][0], '', '', '']]);
    expect(gauntlet.step(state, { blank: 0, letter: 'x' })).toBeNull();
  });

  test.each([[{ blank: 4, letter: 'a' }], [{ blank: 0, letter: '7' }], [{ blank: 0, letter: '' }]])(
    'refuses %j',
    (action) => expect(gauntlet.step(stateOf(after()), action)).toBeNull(),
  );

  test.each([
    [0, false, 3],
    [0, true, 2],
    [1, false, 2],
    [1, true, 1],
    [2, true, 0],
    [4, true, 0],
  ])('a phrase with %i misses, clued %s, scores %i', (misses, clued, points) => {
    const round = after(clued ? ['clue', 'clue'] : [], Array(misses).fill(miss(0)), right(0));
    const { questions, current } = stateOf(round);
    expect([pointsOf(questions[0]), scoreOf(round), current]).toEqual([points, points, 1]);
  });

  test.each([
    [0, 0, 15, 3],
    [2, 0, 13, 3],
    [3, 0, 12, 2],
    [5, 0, 10, 2],
    [5, 1, 9, 1],
  ])('five phrases win: %i clues and %i misses make %i, for %i stars', (clues, misses, ...end) => {
    const round = after(
      ...range(5).map((phrase) => [
        phrase < clues ? ['clue'] : [],
        phrase < misses ? miss(phrase) : [],
        right(phrase),
      ]),
    );
    expect([statusOf(round), scoreOf(round), gauntlet.stars(stateOf(round))]).toEqual([
      'won',
      ...end,
    ]);
  });

  test('the fifth miss loses, whichever phrases the others were on', () => {
    const four = [miss(0), miss(0), right(0), miss(1), miss(1)];
    expect([after(four), after(four, miss(1))].map(statusOf)).toEqual(['playing', 'lost']);
  });

  test('its actions keep their numbers', () => {
    const actions = [
      'guess',
      'clue',
      { blank: 0, letter: '' },
      { blank: 7, letter: 'z' },
      'freeGuess',
    ];
    expect(actions.map(gauntlet.actions.encode)).toEqual([0, 1, 2, 217, 218]);
    expect([0, 1, 2, 217, 218, 219].map(gauntlet.actions.decode)).toEqual([...actions, undefined]);
  });
});

describe('the deals', () => {
  test('have 4 to 8 blanks, and leave a letter in every word and five in all', () => {
    check(
      fc.property(seeds, (seed) => {
        const questions = questionsOf(seed);
        expect(questions.map(({ blanks }) => blanks.length)).toEqual([4, 5, 6, 7, 8]);
        for (const { phrase, blanks } of questions) {
          const shown = wordsOf(phrase).map((word) => word.filter((at) => !blanks.includes(at)));
          expect(Math.min(...shown.map(({ length }) => length))).toBeGreaterThan(0);
          expect(shown.flat().length).toBeGreaterThanOrEqual(5);
        }
      }),
    );
  });

  test('every order of the list fills all its slots', () => {
    const rooms = list.map(
      ([phrase]) => wordsOf(phrase).flat().length - Math.max(5, wordsOf(phrase).length),
    );
    for (const blanks of [4, 5, 6, 7, 8])
      expect(rooms.filter((room) => room >= blanks).length).toBeGreaterThanOrEqual(
        200 * (9 - blanks),
      );
  });

  test.each(['2026-11-15', '2027-12-01', '2099-12-01'])(
    'no phrase comes twice in the 200 dailies from %s',
    (first) => {
      const dealt = range(200).flatMap((day) =>
        questionsOf(gauntlet.seedOfDay(addDays(first, day))),
      );
      expect(new Set(dealt.map(({ phrase }) => phrase)).size).toBe(1000);
    },
  );

  test('a date names the seed that it always has', () => {
    expect(gauntlet.seedOfDay('2027-03-14')).toBe(0xb1a20000 + Date.UTC(2027, 2, 14) / 86_400_000);
  });
});

describe('the list', () => {
  test('has 10 to 18 letters to a phrase, in words that fit a phone, and short clues', () => {
    const isUnfit = ([phrase, clue]) =>
      !/^[a-z]{1,8}( [a-z]{1,8})+$/.test(phrase) ||
      !/^.{10,18}$/.test(phrase.replaceAll(' ', '')) ||
      clue.length > 33;
    expect(list.filter(isUnfit)).toEqual([]);
    expect(new Set(list.map(([, clue]) => clue)).size).toBe(list.length);
  });

  test('has no two phrases that eight blanks could make alike', () => {
    const shapes = list.map(([phrase]) => phrase.replace(/\w/g, '_'));
    const close = list.flatMap(([one], index) =>
      list
        .filter((_, other) => other < index && shapes[other] === shapes[index])
        .filter(([other]) => [...one].filter((letter, at) => letter !== other[at]).length <= 8),
    );
    expect(close).toEqual([]);
  });

  test('has no clue that holds a word of its answer', () => {
    const givesAway = ([phrase, clue]) =>
      phrase
        .split(' ')
        .filter((word) => word.length > 2 && !/^(and|for|not|out|the|you|your|with)$/.test(word))
        .some((word) => new RegExp(`\\b${word.replace(/s$/, '')}`, 'i').test(clue));
    expect(list.filter(givesAway)).toEqual([]);
  });
});
