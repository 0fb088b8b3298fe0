import fc from 'fast-check';
import { generatePuzzle } from '@/lib/engine/generating';
import { range } from '@/lib/engine/grid';
import gauntlet from '@/lib/games/blanko/gauntlet.json';
import phrases from '@/lib/games/blanko/puzzle/phrases.json';
import { THEMES as blanko } from '@/lib/games/blanko/puzzle/themes';
import { THEMES as crusho } from '@/lib/games/crusho/puzzle/themes';
import { THEMES as slido } from '@/lib/games/slido/puzzle/themes';
import { THEMES as tetro } from '@/lib/games/tetro/puzzle/themes';
import PINNED from '../fixtures/rounds-puzzles.json';
import { check } from '../support/play';
import { dealIn, played, PUZZLERS, solutionOf, startOf } from '../support/puzzles';

describe.each(Object.entries({ blanko, slido, tetro, crusho }))(
  'the puzzles of %s',
  (game, themes) => {
    const puzzler = PUZZLERS[game];
    const { rules } = puzzler;

    test.each([600, 1200, 2000])(
      'at %i can be solved, are about that hard, and come back from their address',
      (rating) => {
        for (const seed of range(3)) {
          const made = generatePuzzle(puzzler, { rating }, seed, []);
          const start = rules.deal(made.deal);
          expect(rules.status(played(rules, start, solutionOf(game, start)))).toBe('won');
          expect(Math.abs(made.rating - rating)).toBeLessThan(250);
          expect(Object.keys(themes)).toContain(made.theme);
          expect(dealIn(game, rules.parameters.write(made.deal))).toEqual(made.deal);
        }
      },
    );

    test.each(Object.keys(themes))(
      'can be asked for with the theme %s, at the easiest rating too',
      (theme) => {
        expect(generatePuzzle(puzzler, { rating: 400, theme }, 1, []).theme).toBe(theme);
      },
    );

    test('follow from the seed, and avoid the recent ones', () => {
      const made = generatePuzzle(puzzler, { rating: 900 }, 7, []);
      expect(generatePuzzle(puzzler, { rating: 900 }, 7, [])).toEqual(made);
      expect(generatePuzzle(puzzler, { rating: 900 }, 7, [made.subject]).subject).not.toBe(
        made.subject,
      );
    });

    test('give a reason or a playable puzzle for any change to an address', () => {
      const { query } = PINNED.find(({ level }) => level.startsWith(game));
      const marks = fc.string({ unit: fc.constantFrom(...'0129_X/,rgIT-é %'), maxLength: 3 });
      check(
        fc.property(
          fc.integer({ min: query.indexOf('=', 14) + 1, max: query.length }),
          fc.nat(3),
          marks,
          (place, cut, text) => {
            const deal = dealIn(game, query.slice(0, place) + text + query.slice(place + cut));
            if (typeof deal === 'string') expect(deal).toMatch(/^[A-Z].*\.$/);
            else expect(rules.status(rules.deal(deal))).toBe('playing');
          },
        ),
        300,
      );
    });
  },
);

test.each([
  ['tetro', `board=${'X'.repeat(1001)}&pieces=O`, /1,000 characters/],
  ['tetro', 'board=XXXXXX____&pieces=OOOOOOOOOOOOO', /more than 12 pieces/],
  ['tetro', 'board=XXXXXX____/XXXX&pieces=O', /Row 2 .* 10 cells/],
  ['tetro', 'board=XXXXXX____/__________&pieces=O', /empty row/],
  ['tetro', 'board=XXXXXXXXXX&pieces=O', /full row/],
  ['tetro', 'board=XXXXXX____&pieces=OQ', /letters from/],
  ['tetro', 'board=XXXXXX____&pieces=T&goal=tspin-4', /Its goal/],
  ['crusho', 'board=grb/grb/bgr&moves=7', /1 to 6 swaps/],
  ['crusho', 'board=grb/g_b/bgr&moves=2', /over an empty cell/],
  ['crusho', 'board=ggg/rrb&moves=2', /already has a line/],
  ['crusho', 'board=___&moves=2', /already solved/],
  ['slido', 'tiles=1,5,2,4,0,3,7,8,6&rows=4', /from 1 to 3/],
  ['slido', 'tiles=1,0,2,3,4,5,6,7,8&goal=first', /gap last/],
  ['slido', 'tiles=1,2,3,4,0,5,7,8,6&rows=1', /already solved/],
  ['blanko', PINNED[0].query.slice(0, -4), /cut short/],
])('%s refuses %s', (game, query, reason) => expect(dealIn(game, query)).toMatch(reason));

describe('Tetro’s puzzle rules', () => {
  const { rules } = PUZZLERS.tetro;
  const slot = startOf('tetro', 'board=XXXX______/XXX___XXXX/XXXX_XXXXX&pieces=TO&goal=tspin-2');

  test('a T-spin must end in its turn', () => {
    const turned = played(rules, slot, ['turn', 'floor', 'turn']);
    expect(rules.status(rules.step(turned, 'drop'))).toBe('won');
    const plain = startOf('tetro', 'board=XXX___XXXX/XXXX_XXXXX&pieces=TO&goal=tspin-2');
    expect(played(rules, plain, ['turn', 'turn', 'drop'])).toMatchObject({
      rows: 2,
      left: 2,
    });
  });

  test('nothing falls or locks by itself, and Lift takes a lowered piece back to the top', () => {
    const lowered = played(rules, slot, ['left', 'turn', 'floor']);
    expect(rules.due(lowered)).toBeNull();
    expect(rules.step(lowered, 'lift')).toEqual(slot);
  });
});

test('a Crusho board that is not square keeps its floor, and no candy swaps with an empty cell', () => {
  const { rules } = PUZZLERS.crusho;
  const start = startOf('crusho', 'board=b___/rrgr&moves=2');
  expect(rules.step(start, { cell: 0, direction: 'right' })).toBeNull();
  const { board } = played(rules, start, [{ cell: 7, direction: 'left' }, 'crush']);
  expect(board.flatMap((colour, cell) => (colour ? `${cell} ${colour}` : []))).toEqual([
    '4 blue',
    '7 green',
  ]);
});

describe('Blanko’s list', () => {
  const entries = Object.values(phrases).flat().flatMap(Object.entries);

  test('has over 600 phrases, none twice and none of the gauntlet’s', () => {
    const all = [...entries, ...gauntlet].map(([phrase]) => phrase);
    expect(entries.length).toBeGreaterThan(600);
    expect(new Set(all).size).toBe(all.length);
  });

  test('fits a phone, and no clue or address gives a word away', () => {
    for (const [phrase, clue] of entries) {
      const puzzle = { phrase, clue, blanks: [0] };
      const query = PUZZLERS.blanko.rules.parameters.write({ puzzle });
      const decoded = Buffer.from(query.slice(7), 'base64url').toString('latin1');
      expect(phrase).toMatch(/^(?=.{7,19}$)[a-z]{1,8}( [a-z]{1,8})+$/);
      expect(dealIn('blanko', query).puzzle).toEqual(puzzle);
      for (const word of phrase.match(/\w{5,}/g) ?? [])
        expect(`${clue} ${query.slice(7)} ${decoded}`).not.toMatch(
          new RegExp(`\\b${word}\\b`, 'i'),
        );
    }
  });
});
