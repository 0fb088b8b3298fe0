/** @jest-environment jsdom */
import fc from 'fast-check';
import { whatIsAdded } from '@/components/settings/importWords';
import { range } from '@/lib/engine/grid';
import { CATALOG } from '@/lib/games/catalog';
import { joined } from '@/lib/stats/records';
import { check, checkAsync } from '../support/play';
import {
  answerScoreWith,
  exported,
  importInto,
  otherBrowser,
  planOf,
  textOf,
  win,
} from '../support/tabs';

const PHRASEBOOK = { game: 'blanko', level: 'phrasebook' };
const DAILY = 'daily-blanko-2026-05-03';

async function standing(tab) {
  const rounds = tab.roundsPlayed((await tab.allResults()).values());
  const stats = tab.statsOf(CATALOG.blanko, rounds, {});
  // The record that a game shows comes from the journal, and the one in the stats from everything.
  for (const { level, record } of stats)
    expect(tab.recordFor({ game: 'blanko', level: level.id }, 'time')).toBe(record);
  return {
    count: tab.tally(),
    stats: stats.map(({ name, won, record, average }) => [name, won, record, average?.toFixed(3)]),
  };
}

beforeEach(() => answerScoreWith('{"score":5}'));

test('two browsers level at 10, of which one resets, show the same count after an exchange', async () => {
  const [a, b] = [await otherBrowser(), await otherBrowser()];
  range(5).forEach((index) => win(a(), `r${index}`));
  const first = await exported(a());
  await importInto(b(), first);
  expect([a().tally(), b().tally()]).toEqual([10, 10]);

  await a().resetTally();
  win(a(), 'a');
  win(b(), 'b');
  const [fromA, fromB] = [await exported(a()), await exported(b())];
  expect(whatIsAdded(await planOf(b(), fromA))).toContain(
    'a reset, which takes 5 wins off the count',
  );
  await importInto(a(), fromB);
  await importInto(b(), fromA);
  expect([a().tally(), b().tally()]).toEqual([7, 7]);
});

test('a daily won unaided in one browser and with a hint in another counts once, with its record', async () => {
  const [a, b] = [await otherBrowser(), await otherBrowser()];
  win(a(), DAILY, { ...PHRASEBOOK, score: 9000 });
  win(b(), DAILY, { ...PHRASEBOOK, score: 2000, assisted: true });
  const file = await exported(a());
  await importInto(b(), file);
  expect([b().tally(), b().recordFor(PHRASEBOOK, 'time')]).toEqual([6, 9000]);
});

test('the results of one round join to the same in any order', () => {
  const mark = fc.constantFrom(true, undefined);
  const tries = fc.record({
    score: fc.nat(2),
    at: fc.nat(2),
    assisted: fc.boolean(),
    again: mark,
    late: mark,
    stars: fc.option(fc.nat(1), { nil: undefined }),
    period: fc.integer({ min: -1, max: 1 }),
  });
  const join = (all) => all.reduce((sum, one) => joined(one, sum, 'time'));
  check(
    fc.property(
      fc.constantFrom('won', 'left'),
      fc.array(tries, { minLength: 2, maxLength: 4 }),
      (outcome, some) => {
        const all = some.map((one) => ({ ...one, outcome }));
        expect(join(all.toReversed())).toEqual(join(all));
        expect(join([...all, ...all])).toEqual(join(all));
      },
    ),
    1000,
  );
});

test('after any history of three browsers, the same files in any order give the same, and again change nothing', async () => {
  const browsers = [await otherBrowser(), await otherBrowser(), await otherBrowser()];
  const stranger = await otherBrowser();
  const who = fc.nat(2);
  const events = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ who, score: fc.nat(20), assisted: fc.boolean(), day: fc.nat(4) }),
    },
    fc.record({ who, reset: fc.integer({ min: 3, max: 6 }) }),
    fc.record({ who, exports: fc.constant(true) }),
    fc.record({ who, imports: fc.nat() }),
    fc.record({ who, clock: fc.integer({ min: 0, max: Date.UTC(2100, 0) }) }),
  );

  async function live(history) {
    const [files, clocks] = [[], browsers.map(() => Date.UTC(2026, 4))];
    for (const browser of browsers) await browser().eraseEverything();
    for (const [index, { who, ...event }] of history.entries()) {
      const tab = browsers[who]();
      clocks[who] = event.clock ?? clocks[who] + 1000;
      jest.spyOn(Date, 'now').mockReturnValue(clocks[who]);
      answerScoreWith(`{"score":${event.reset ?? 4 + who}}`);
      if (event.reset) await tab.resetTally();
      if (event.exports) files.push(await exported(tab));
      if ('imports' in event && files.length > 0)
        await importInto(tab, files[event.imports % files.length]);
      if (!('score' in event)) continue;
      const { score, assisted, day } = event;
      const round = day > 2 ? `r${index}` : `daily-blanko-2026-05-0${day + 1}`;
      if (!(await tab.allResults()).has(`${round}.won`))
        win(tab, round, { ...PHRASEBOOK, score, assisted });
    }
    for (const browser of browsers) files.push(await exported(browser()));
    return files;
  }

  async function takeAll(tab, files) {
    for (const file of files) {
      const plan = await planOf(tab, file);
      await plan.run();
      expect(tab.tally()).toBe(plan.count);
    }
    return standing(tab);
  }

  await checkAsync(
    fc.asyncProperty(
      fc.array(events, { minLength: 8, maxLength: 24 }),
      fc.gen(),
      async (history, pick) => {
        const files = await live(history);
        const shuffled = () => pick(fc.shuffledSubarray, files, { minLength: files.length });
        await stranger().eraseEverything();
        // The score that this browser happens to fetch has no say.
        answerScoreWith('{"score":0}');
        const wanted = await takeAll(stranger(), shuffled());
        for (const browser of browsers)
          expect(await takeAll(browser(), shuffled())).toEqual(wanted);

        const before = await textOf(await exported(stranger()));
        for (const file of files) expect(whatIsAdded(await planOf(stranger(), file))).toEqual([]);
        await takeAll(stranger(), shuffled());
        expect(await textOf(await exported(stranger()))).toBe(before);
      },
    ),
    25,
  );
});
