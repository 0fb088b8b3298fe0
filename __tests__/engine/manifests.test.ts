import fc from 'fast-check';
import { writeAddress } from '@/lib/engine/address';
import { GAMES } from '@/lib/games/catalog';
import { slido } from '@/lib/games/slido/rules';
import { SITE_PREFERENCES } from '@/lib/stores/settings';

import { fingerprint } from '../support/fingerprint';
import { LEVELS, PINNED_DEALS as deals } from '../support/levels';
import { check, roundAfter, seeds } from '../support/play';

const ALL = GAMES.flatMap((game) =>
  game.levels.map((level, place) => [game.id, level.id, level, place]),
);

test.each(ALL)(
  '%s %s loads its own rules, and has pinned deals',
  async (id, level, info, place) => {
    expect(await info.load()).toMatchObject({ id, level, isDefault: place === 0 });
    expect(deals.map((pinned) => pinned.level)).toContain(`${id} ${level}`);
  },
);

test('no two preferences share an id', () => {
  const ids = [...SITE_PREFERENCES, ...GAMES.flatMap(({ preferences = [] }) => preferences)].map(
    ({ id }) => id,
  );
  expect(new Set(ids).size).toBe(ids.length);
});

test('a state of a new kind has a fingerprint that every field changes', () => {
  const prints = [
    { a: 1, b: [1] },
    { a: 2, b: [1] },
    { a: 1, b: [2] },
  ].map(fingerprint);
  expect(new Set(prints).size).toBe(3);
  expect(fingerprint({ b: [1], a: 1 })).toBe(prints[0]);
});

test('the address of a typed position names its level', () => {
  const other = { ...slido, level: 'other', isDefault: false };
  expect(writeAddress(other, { seed: 5, size: 3, tiles: [1, 0] })).toBe('level=other&tiles=1,0');
});

test.each(LEVELS)('in $name, whatever is due is allowed, and automatic', ({ game, actions }) => {
  check(
    fc.property(seeds, fc.array(actions, { minLength: 80 }), (seed, moves) => {
      for (const { state } of roundAfter(game, { seed }, moves).steps) {
        const due = game.status(state) === 'playing' && game.due?.(state);
        if (due) expect(game.step(state, due.action) && game.isAutomatic(due.action)).toBe(true);
      }
    }),
    10,
  );
});
