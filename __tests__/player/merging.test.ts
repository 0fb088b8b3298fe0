/** @jest-environment jsdom */
import fc from 'fast-check';
import { whatIsAdded } from '@/components/settings/importWords';
import { slido } from '@/lib/games/slido/classic';
import { FactSchema, merge } from '@/lib/player/facts';
import { NEW_TALLY } from '@/lib/player/tally';
import { codesOf } from '@/lib/player/winCodes';
import { distinctAttempts } from '@/lib/stats/attempts';
import { distinctTries } from '@/lib/stats/drill';
import { answerScoreWith, createDevice, openTab } from '../support/device';
import { check, checkAsync } from '../support/play';
import {
  countIn,
  exported,
  importInto,
  planOf,
  recordIn,
  reset,
  sit,
  textOf,
  visit,
  win,
  wonRound,
} from '../support/player';

const newTab = () => openTab(createDevice());

describe('the merge of two copies of a fact', () => {
  const small = fc.nat(2);
  const maybe = (value) => fc.option(value, { nil: undefined });
  const mark = fc.constantFrom(true, undefined);
  const pages = small.map((action) => [`${action}:0`]);
  const choice = (value) => fc.record({ value, edits: small, here: mark });
  const COPIES = {
    round: fc
      .record({
        outcome: fc.constantFrom('won', 'lost', 'unfinished', 'unfinished'),
        ...{ score: fc.nat(1), at: fc.nat(1), reach: fc.nat(1), edits: fc.nat(1), time: small },
        ...{ assisted: mark, again: mark, late: mark, played: fc.boolean() },
        ...{ best: maybe(small), stars: maybe(small), moves: maybe(pages) },
      })
      .map((fields) => wonRound('one', fields)),
    tally: fc
      .record({
        start: fc.option(small),
        resets: small,
        used: mark,
        wins: fc.array(small, { maxLength: 4 }),
      })
      .map(({ wins, ...fields }) => {
        const codesWith = (state) =>
          codesOf(wins.flatMap((one, name) => (one === state ? `${name}` : [])));
        return { ...NEW_TALLY, ...fields, counted: codesWith(1), cleared: codesWith(2) };
      }),
    rival: fc.record({
      moves: pages,
      assisted: mark,
      sender: maybe(fc.record({ name: fc.constantFrom('A', 'B') })),
    }),
    met: fc.constant({}),
    identity: fc.constant({}),
    friend: fc.record({ name: fc.constantFrom('', 'Sam'), edits: small }),
    friendNote: choice(fc.record({ removed: mark })),
    // A link's moves decide all else of its entry.
    entry: fc
      .record({
        outcome: fc.constantFrom('won', 'lost'),
        score: small,
        ms: small.map((n) => n * 7),
        stars: small,
        assisted: mark,
        again: mark,
        late: mark,
      })
      .map((fields) => ({
        game: 'blanko',
        level: 'gauntlet',
        ...fields,
        link: { moves: JSON.stringify(fields) },
      })),
    seen: fc.record({ at: small }),
    streak: fc.record({ wins: fc.subarray([1, 2, 3].map((at) => ({ day: '2026-06-01', at }))) }),
    attempts: fc
      .array(fc.record({ at: small, rating: small, missed: mark }), { maxLength: 4 })
      .map((list) => ({ list: distinctAttempts(list) })),
    lesson: fc.record({ at: small }),
    drill: fc
      .array(fc.record({ day: small.map((day) => `2026-06-0${day + 1}`), found: mark }), {
        maxLength: 3,
      })
      .map((tries) => ({ game: 'tetro', puzzle: 'board=', tries: distinctTries(tries) })),
    setting: choice(fc.constantFrom('dark', 'light')),
    draft: choice(fc.record({ title: fc.constantFrom('a', 'b') })),
    dealt: choice(fc.array(small)),
    photo: choice(fc.constantFrom(null, 'data:image/png,')),
    player: choice(fc.constantFrom(null, 'Sam')),
    done: choice(small),
  };

  test.each(FactSchema.options.map(({ entries }) => entries.kind.literal))(
    'is commutative, associative and idempotent for a %s',
    (kind) => {
      const copies = COPIES[kind].map((fields) => ({ kind, id: 'one', ...fields }));
      check(
        fc.property(copies, copies, copies, (a, b, c) => {
          expect(merge(a, b)).toEqual(merge(b, a));
          expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
          expect(merge(merge(a, b), b)).toEqual(merge(a, b));
        }),
        ['round', 'entry'].includes(kind) ? 3000 : 200,
      );
    },
  );
});

describe('of two copies of a round, an import keeps the further', () => {
  function wander(table, moves) {
    for (let tries = 0; table.moves() < moves; tries++)
      table.session.act(tries % 2 ? 'up' : 'down');
    table.session.away(true);
  }

  test('although the other was resumed later', async () => {
    const [a, b] = [await visit(createDevice(), slido, { seed: 1, size: 5 }), await newTab()];
    const { id } = a.round();
    wander(a, 3);
    await importInto(b, await exported(a.tab));
    wander(await sit(b, slido, id), 23);
    (await sit(a.tab, slido, id)).session.away(true);
    await importInto(b, await exported(a.tab));
    expect((await sit(b, slido, id)).moves()).toBe(23);
  });

  test('although the other was left with the clock an hour fast, and with the help that either had', async () => {
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 5, 1, 13));
    const table = await visit(createDevice(), slido, { seed: 1, size: 5 });
    const { id } = table.round();
    wander(table, 3);
    const early = await exported(table.tab);
    now.mockReturnValue(Date.UTC(2026, 5, 1, 12));
    wander(await sit(table.tab, slido, id), 10);
    const other = await newTab();
    await importInto(other, early);
    (await sit(other, slido, id)).session.assist();
    for (const file of [await exported(table.tab), early]) await importInto(other, file);
    const { moves, round } = await sit(other, slido, id);
    expect([moves(), round().assisted]).toEqual([10, true]);
  });
});

test('two browsers level at 10, of which one resets, show the same count after an exchange', async () => {
  const [a, b] = [await newTab(), await newTab()];
  for (const id of 'vwxyz') win(a, id);
  await importInto(b, await exported(a));
  expect([await countIn(a), await countIn(b)]).toEqual([10, 10]);

  await reset(a);
  win(a, 'a');
  win(b, 'b');
  const [fromA, fromB] = [await exported(a), await exported(b)];
  expect(whatIsAdded(await planOf(b, fromA))).toContain(
    'a reset, which takes 5 wins off the count',
  );
  await importInto(a, fromB);
  await importInto(b, fromA);
  expect([await countIn(a), await countIn(b)]).toEqual([7, 7]);
});

test('a daily won unaided in one browser and with a hint in another counts once, with its record', async () => {
  const [a, b] = [await newTab(), await newTab()];
  win(a, 'a', { daily: '2026-05-03', score: 9000 });
  win(b, 'b', { daily: '2026-05-03', score: 2000, assisted: true });
  await importInto(b, await exported(a));
  expect([await countIn(b), recordIn(b)]).toEqual([6, 9000]);
});

test('after any history of three browsers, the same files in any order give the same data, and again change nothing', async () => {
  const who = fc.nat(2);
  const events = fc.oneof(
    { weight: 4, arbitrary: fc.record({ who, score: fc.nat(20), day: fc.nat(4) }) },
    fc.record({ who, reset: fc.integer({ min: 3, max: 6 }) }),
    fc.record({ who, theme: fc.constantFrom('dark', 'light', 'system') }),
    fc.record({ who, exports: fc.constant(true) }),
    fc.record({ who, imports: fc.nat() }),
    fc.record({ who, clock: fc.integer({ min: Date.UTC(2000, 0), max: Date.UTC(2100, 0) }) }),
  );

  async function filesAfter(history) {
    const tabs = [await newTab(), await newTab(), await newTab()];
    const [files, clocks] = [[], tabs.map(() => Date.UTC(2026, 4))];
    for (const [index, { who, ...event }] of history.entries()) {
      const tab = tabs[who];
      clocks[who] = event.clock ?? clocks[who] + 1000;
      jest.spyOn(Date, 'now').mockReturnValue(clocks[who]);
      answerScoreWith(`{"score":${event.reset ?? 4 + who}}`);
      if (event.reset) await reset(tab);
      if (event.theme) tab.player.choose('setting', 'theme', event.theme);
      if (event.exports) files.push(await exported(tab));
      if ('imports' in event && files.length > 0)
        await importInto(tab, files[event.imports % files.length]);
      if ('score' in event)
        win(tab, `r${index}`, {
          score: event.score,
          daily: event.day > 2 ? undefined : `2026-05-0${event.day + 1}`,
        });
    }
    for (const tab of tabs) files.push(await exported(tab));
    return files;
  }

  async function dataAfter(files) {
    const tab = await newTab();
    for (const file of files) {
      const plan = await planOf(tab, file);
      await plan.run();
      expect(await countIn(tab)).toBe(plan.count);
    }
    for (const file of files) expect((await planOf(tab, file)).changesNothing).toBe(true);
    return JSON.parse(await textOf(await exported(tab)));
  }

  await checkAsync(
    fc.asyncProperty(
      fc.array(events, { minLength: 8, maxLength: 24 }),
      fc.gen(),
      async (history, pick) => {
        const files = await filesAfter(history);
        const shuffled = pick(fc.shuffledSubarray, files, { minLength: files.length });
        expect(await dataAfter(shuffled)).toEqual(await dataAfter(files));
      },
    ),
    20,
  );
});
