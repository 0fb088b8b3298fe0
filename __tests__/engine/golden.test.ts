import { stateOf, statusOf, timeOf } from '@/lib/engine/round';

import { readEntries } from '@/lib/links/entries';
import dailies from '../fixtures/dailies.json';
import gauntletDeals from '../fixtures/deals-gauntlet-speed.json';
import sprintDeals from '../fixtures/deals-sprint-survival.json';
import trailDeals from '../fixtures/deals-trail.json';
import firstDeals from '../fixtures/deals.json';
import links from '../fixtures/links-v1.json';
import linksV2 from '../fixtures/links-v2.json';
import linksV3 from '../fixtures/links-v3.json';
import timetable from '../fixtures/dailies-trail.json';
import { releasedFingerprint } from '../support/fingerprint';
import { LEVELS } from '../support/levels';
import { roundIn } from '../support/links';

// Players have shared these. If one fails, mend the code: never the fixture.

const rulesOf = (level) => LEVELS.find(({ name }) => name === level).rules;

test.each([...firstDeals, ...gauntletDeals, ...sprintDeals, ...trailDeals])(
  '$level deals $deal as it always has',
  ({ level, deal, state }) => {
    expect(releasedFingerprint(level, rulesOf(level).deal(deal))).toBe(state);
  },
);

test.each(links)(
  'a version 1 link to $level ends as it always has',
  async ({ level, hash, status, end }) => {
    const { value } = await roundIn(rulesOf(level), hash);
    expect([statusOf(value), releasedFingerprint(level, stateOf(value))]).toEqual([status, end]);
  },
);

test.each([...linksV2, ...linksV3.results])(
  'link %#, of version 2 or 3, to $level ends as it always has, at the same time',
  async ({ level, hash, status, end, ms }) => {
    const { value } = await roundIn(rulesOf(level), hash);
    expect([statusOf(value), releasedFingerprint(level, stateOf(value)), timeOf(value)]).toEqual([
      status,
      end,
      ms,
    ]);
  },
);

test('a day’s link of version 3 gives the same sender and results', async () => {
  const { hash, sender, results } = linksV3.day;
  const { value } = await readEntries({ page: 'friends', query: hash }, '2030-01-01');
  expect(value).toMatchObject({ sender, entries: results });
});

test.each([...dailies, ...timetable])(
  'the daily of $level at size $size has the seed that it always has',
  ({ level, day, size, seed }) => {
    expect(rulesOf(level).seedOfDay(day, size)).toBe(seed);
  },
);
