import { range } from '@/lib/engine/grid';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import phrases from '@/lib/games/blanko/phrases.json';

const SMALL_WORDS = ['and', 'for', 'not', 'out', 'the', 'you'];

test('at least 400 phrases are dealt, each with five blanks', () => {
  const deals = range(1000).map((seed) => blankoPhrasebook.deal({ seed }));
  expect(new Set(deals.map(({ phrase }) => phrase)).size).toBeGreaterThanOrEqual(400);
  expect(new Set(deals.map(({ blanks }) => blanks.length))).toEqual(new Set([5]));
});

test('each phrase is twelve small letters and single spaces, with a short clue of its own', () => {
  expect(
    phrases.filter(([text]) => text.length !== 12 || !/^[a-z]+( [a-z]+)*$/.test(text)),
  ).toEqual([]);
  expect(phrases.filter(([, clue]) => clue.length < 5 || clue.length > 60)).toEqual([]);
  expect(new Set(phrases.map(([, clue]) => clue)).size).toBe(phrases.length);
});

test('any two phrases differ in more places than there are blanks, so no deal fits a second', () => {
  const close = phrases.flatMap(([one], index) =>
    phrases
      .slice(0, index)
      .filter(([other]) => range(12).filter((at) => one[at] !== other[at]).length <= 5),
  );
  expect(close).toEqual([]);
});

test('no clue holds a word of its answer', () => {
  const givesAway = ([text, clue]) =>
    text
      .split(' ')
      .filter((word) => word.length > 2 && !SMALL_WORDS.includes(word))
      .some((word) =>
        new RegExp(word.length > 3 ? word.replace(/s$/, '') : `\\b${word}`, 'i').test(clue),
      );
  expect(phrases.filter(givesAway)).toEqual([]);
});

test('adding phrases changes no deal', async () => {
  jest.resetModules();
  jest.doMock('@/lib/games/blanko/phrases.json', () => [
    ...phrases,
    ['a new phrase', 'Just added'],
  ]);
  const longer = (await import('@/lib/games/blanko/phrasebook')).blankoPhrasebook;
  for (const seed of [0, 420, 421, 2 ** 32 - 1])
    expect(longer.deal({ seed })).toEqual(blankoPhrasebook.deal({ seed }));
});
