import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { stateOf, statusOf } from '@/lib/engine/round';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { lettersOf } from '@/lib/games/blanko/rules';
import { fillBlanks } from '../support/bots';
import { check, roundAfter, seeds } from '../support/play';

test('the seven phrases are dealt', () => {
  expect(range(7).map((seed) => blankoClassic.deal({ seed }).phrase)).toEqual([
    'the fat cats',
    'larger frogs',
    'banana cakes',
    'unsw vs usyd',
    'french toast',
    'hawaii pizza',
    'barack obama',
  ]);
});

test('three different letters are missing, and filling them wins', () => {
  check(
    fc.property(seeds, (seed) => {
      const state = blankoClassic.deal({ seed });
      expect(new Set(state.blanks).size).toBe(3);
      expect(state.blanks.map((place) => state.phrase[place])).not.toContain(' ');
      expect(statusOf(roundAfter(blankoClassic, { seed }, fillBlanks(state).slice(1)))).toBe(
        'playing',
      );
      expect(statusOf(roundAfter(blankoClassic, { seed }, fillBlanks(state)))).toBe('won');
    }),
  );
});

test('a hint reveals one letter that is not right yet, for good, once a round', () => {
  const [first, second] = fillBlanks(blankoClassic.deal({ seed: 1 }));
  const round = roundAfter(blankoClassic, { seed: 1 }, [
    first,
    'hint',
    'hint',
    { blank: 1, letter: '' },
  ]);
  expect(stateOf(round).letters).toEqual([first.letter, second.letter, '']);
});

test('letters are read without case, spaces or full-width forms', () => {
  expect(lettersOf(' F, ａ\tT\r\n')).toEqual(['f', 'a', 't']);
});
