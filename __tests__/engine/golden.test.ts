import { dailySeed } from '@/lib/engine/daily';
import { readReplay } from '@/lib/engine/replay';
import { stateOf, statusOf, timeOf } from '@/lib/engine/round';

import links from '../fixtures/links-v1.json';
import linksV2 from '../fixtures/links-v2.json';
import { fingerprint } from '../support/fingerprint';
import { LEVELS, PINNED_DEALS as deals } from '../support/levels';

// Players have shared these. If one fails, mend the code: never the fixture.

const gameOf = (level) => LEVELS.find(({ name }) => name === level).game;

test.each(deals)('$level deals $deal as it always has', ({ level, deal, state }) => {
  expect(fingerprint(gameOf(level).deal(deal))).toBe(state);
});

test.each(links)(
  'a version 1 link to $level ends as it always has',
  async ({ level, hash, status, end }) => {
    const { value } = await readReplay(gameOf(level), new URLSearchParams(hash));
    expect([statusOf(value), fingerprint(stateOf(value))]).toEqual([status, end]);
  },
);

test.each(linksV2)(
  'a version 2 link to $level ends as it always has, at the same time',
  async ({ level, hash, status, end, ms }) => {
    const { value } = await readReplay(gameOf(level), new URLSearchParams(hash));
    expect([statusOf(value), fingerprint(stateOf(value)), timeOf(value)]).toEqual([
      status,
      end,
      ms,
    ]);
  },
);

test('a date names the seed that it always has', () => {
  expect(dailySeed('slido', '2026-06-01')).toBe(459182149);
});
