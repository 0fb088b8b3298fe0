import fc from 'fast-check';
import * as v from 'valibot';
import { writeAddress } from '@/lib/engine/address';
import { stepsOf } from '@/lib/engine/round';
import { GAMES } from '@/lib/games/catalog';
import { slido } from '@/lib/games/slido/classic';
import { SETTINGS } from '@/lib/player/allSettings';
import { Id } from '@/lib/player/fields';

import { LEVELS } from '../support/levels';
import { check, roundAfter, seeds } from '../support/play';

test('every level has its rules', () => {
  expect(LEVELS.map(({ rules }) => rules.level).slice(0, -1)).toEqual(
    GAMES.flatMap(({ levels }) => levels),
  );
});

test('each setting has an id of its own, which can be stored', () => {
  const ids = SETTINGS.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.filter((id) => !v.is(Id, id))).toEqual([]);
});

test('the address of a typed position names its level', () => {
  const other = { ...slido, level: { id: 'other', isDefault: false } };
  expect(writeAddress(other, { seed: 5, size: 3, tiles: [1, 0] })).toBe('level=other&tiles=1,0');
});

test.each(LEVELS)('in $name, whatever is due is allowed, and automatic', ({ rules, actions }) => {
  check(
    fc.property(seeds, fc.array(actions, { minLength: 80 }), (seed, moves) => {
      for (const { state } of stepsOf(roundAfter(rules, { seed }, moves))) {
        const due = rules.status(state) === 'playing' && rules.due(state);
        if (due) expect(rules.step(state, due.action) && rules.isAutomatic(due.action)).toBe(true);
      }
    }),
    10,
  );
});
