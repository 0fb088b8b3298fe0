/** @jest-environment jsdom */
import { IDBFactory } from 'fake-indexeddb';
import { whatIsLeft } from '@/components/settings/importWords';
import { range } from '@/lib/engine/grid';
import { slido } from '@/lib/games/slido/rules';
import { addDays, today } from '@/lib/stats/days';
import { NOTICES } from '@/lib/stores/notices';
import { solveBreadthFirst } from '../support/bots';
import {
  emptyBrowser,
  exported,
  importInto,
  openTab,
  planOf,
  visit,
  win,
  winMany,
} from '../support/tabs';

const solutionOf = (seed) => solveBreadthFirst(slido.deal({ seed }).tiles);
const SOLUTION = solutionOf(1);
const refusal = (name) => () => {
  throw new DOMException('refused', name);
};

async function tabWithAnArchive(prepare = () => {}) {
  const tab = await openTab();
  await tab.startTally();
  prepare(tab);
  winMany(tab, 201);
  await tab.tidy();
  return tab;
}

beforeEach(emptyBrowser);
afterEach(() => jest.useRealTimers());

test('the journal keeps the latest results and the record, and the count needs no archive', async () => {
  await tabWithAnArchive();
  const tab = await openTab();
  expect(Object.keys(tab.results.all()).sort()).toEqual(
    ['r0', ...range(50).map((index) => `r${151 + index}`)].map((round) => `${round}.won`),
  );
  win(tab, 'new');
  expect([tab.tally(), (await tab.allResults()).size]).toEqual([207, 202]);
  await tab.resetTally();
  win(tab, 'newer');
  expect([tab.tally(), (await tab.allResults()).size]).toEqual([6, 203]);
});

test('a streak that began in the archive is whole', async () => {
  const tab = await tabWithAnArchive((first) =>
    range(30).forEach((ago) =>
      win(first, `daily-blanko-${addDays(today(), -ago)}`, {
        score: 5000,
        at: Date.now() - (ago + 0.5) * 86_400_000,
      }),
    ),
  );
  const journal = Object.values(tab.results.all());
  expect(tab.runsOf(journal).at(-1).length).toBe(7);
  expect(tab.streakNow(tab.runsOf(journal, tab.latestSummary().run))).toBe(30);
});

test('moves are kept for the latest 500 rounds, records, dailies and unfinished rounds', async () => {
  const ended = [];
  for (const deal of [{}, {}, { daily: '2026-06-01' }])
    ended.push((await visit(slido, { seed: 1, size: 3, ...deal })).play(SOLUTION));
  const left = await visit(slido, { seed: 2, size: 3 });
  left.play(solutionOf(2).slice(0, 3));
  const tab = await visit(slido, { seed: 3, size: 3 });
  tab.play(solutionOf(3).slice(0, 1));
  await tab.idle();
  const kept = async () =>
    Promise.all(ended.map(async ({ round }) => (await tab.keeper.find(round)).round !== null));
  const playOn = (name, count) => {
    range(count).forEach((index) => win(tab, name + index, { at: Date.now() + 1000 }));
    return tab.tidy();
  };

  await playOn('a', 497);
  expect(await kept()).toEqual([true, true, true]);
  await playOn('b', 201);
  expect(await kept()).toEqual([true, false, true]);
  expect((await tab.keeper.find(left.round().id)).round.steps).toEqual(left.round().steps);
});

test('a daily that has lain for a week moves to the history, and resumes from there as late', async () => {
  const daily = { seed: 1, size: 3, daily: today() };
  const begun = await visit(slido, daily);
  begun.play(SOLUTION.slice(0, 2));
  jest.useFakeTimers({ now: Date.now() + 8 * 86_400_000, advanceTimers: true });
  await begun.tidy();
  expect([begun.saves.all(), begun.outcomes()]).toEqual([{}, ['left']]);
  const result = (await visit(slido, daily)).play(SOLUTION.slice(2));
  expect(result).toMatchObject({ outcome: 'won', again: undefined, late: true });
});

test('a deal that only the archive remembers is played again', async () => {
  const tab = await visit(slido, { seed: 1, size: 3 });
  tab.play(['solve']);
  range(201).forEach((index) =>
    win(tab, `r${index}`, { game: 'slido', size: 3, stars: 1, at: Date.now() + 1000 }),
  );
  await tab.idle();
  expect(tab.outcomes()).not.toContain('lost');
  expect((await visit(slido, { seed: 1, size: 3 })).play(SOLUTION).again).toBe(true);
});

test('with localStorage filled by another site, the archive keeps a win', async () => {
  const tab = await visit(slido, { seed: 1, size: 3 });
  await tab.startTally();
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(refusal('QuotaExceededError'));
  tab.play(SOLUTION);
  await tab.idle();
  expect(tab.useNotices.getState()).toEqual({ full: 'open' });
  expect(NOTICES.full).toMatch(/Export .* free some space/);
  const next = await openTab();
  await next.tidy();
  expect(next.tally()).toBe(6);
});

test('if the browser loses the archive, the count stands, and an export fills it in', async () => {
  const file = await exported(await tabWithAnArchive());
  global.indexedDB = new IDBFactory();
  const tab = await openTab();
  await tab.tidy();
  expect([tab.tally(), tab.useNotices.getState()]).toEqual([206, { missing: 'open' }]);
  expect((await planOf(tab, file)).count).toBe(206);
  await importInto(tab, file);
  expect([tab.tally(), (await tab.allResults()).size]).toEqual([206, 201]);
});

test('if the browser loses localStorage, the archive brings the wins back', async () => {
  await tabWithAnArchive();
  localStorage.clear();
  const tab = await openTab();
  await Promise.all([tab.startTally(), tab.tidy()]);
  expect(tab.tally()).toBe(206);
});

describe('with IndexedDB', () => {
  const block = () =>
    jest.spyOn(IDBFactory.prototype, 'open').mockImplementation(refusal('SecurityError'));
  function failHalfway() {
    const { put } = IDBObjectStore.prototype;
    let puts = 0;
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      const request = put.apply(this, args);
      if (++puts % 100 === 0) request.addEventListener('success', () => this.transaction.abort());
      return request;
    });
  }

  test.each([
    ['blocked', block],
    ['missing', () => (global.indexedDB = undefined)],
    ['failing halfway', failHalfway],
  ])('%s, games, the tally and the stats go on under one notice', async (_, fail) => {
    fail();
    await tabWithAnArchive();
    const tab = await visit(slido, { seed: 1, size: 3 });
    expect(tab.play(SOLUTION)).toMatchObject({ outcome: 'won', beat: SOLUTION.length });
    await tab.idle();
    expect([tab.tally(), (await tab.allResults()).size]).toEqual([207, 202]);
    expect(tab.useNotices.getState()).toEqual({ archive: 'open' });
    expect(await tab.exportAll()).toMatchObject({ results: 202, whole: true });
  });

  test('never answering, the stats come after four seconds', async () => {
    const tab = await openTab();
    win(tab, 'a');
    jest.spyOn(IDBFactory.prototype, 'open').mockReturnValue(new IDBOpenDBRequest());
    jest.useFakeTimers();
    const reading = tab.allResults();
    jest.advanceTimersByTime(4000);
    jest.useRealTimers();
    expect([(await reading).size, tab.useNotices.getState()]).toEqual([1, { archive: 'open' }]);
  });

  test('failing halfway through an import, nothing is changed', async () => {
    const file = await exported(await tabWithAnArchive());
    emptyBrowser();
    const tab = await openTab();
    failHalfway();
    expect(await importInto(tab, file)).toMatch(/no room/);
    await tab.tidy();
    expect([tab.tally(), (await tab.allResults()).size]).toEqual([5, 0]);
  });

  test('blocked, an import brings all but the replays, and says so', async () => {
    const won = await visit(slido, { seed: 1, size: 3 });
    won.play(SOLUTION);
    await won.idle();
    const file = await exported(won);
    emptyBrowser();
    block();
    const plan = await planOf(await openTab(), file);
    expect(whatIsLeft(plan, 0)).toEqual(['1 replay, as this browser’s database is blocked']);
    await plan.run();
    expect((await openTab()).tally()).toBe(6);
  });

  test('blocked after it was used, the count stands, and export and import say what they cannot do', async () => {
    const file = await exported(await tabWithAnArchive());
    block();
    const tab = await openTab();
    expect(tab.tally()).toBe(206);
    expect(await tab.exportAll()).toMatchObject({ results: 51, whole: false });
    expect(await planOf(tab, file)).toMatch(/cannot be read/);
  });
});

describe('a tab of the first release, which knows only localStorage,', () => {
  const write = (key, data) =>
    localStorage.setItem(`arcado:${key}`, JSON.stringify({ v: 1, data }));
  const oldWin = (round, period = 0) =>
    write(`result:${round}.won`, {
      round,
      game: 'blanko',
      level: 'classic',
      outcome: 'won',
      score: 2000,
      assisted: false,
      at: Date.now(),
      period,
    });

  test('loses no win that it makes before, during or after a move', async () => {
    const tab = await openTab();
    await tab.startTally();
    winMany(tab, 201);
    oldWin('before');
    const { put } = IDBObjectStore.prototype;
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...args) {
      oldWin('during');
      return put.apply(this, args);
    });
    await tab.tidy();
    oldWin('after');
    const next = await openTab();
    expect([next.tally(), (await next.allResults()).size]).toEqual([209, 204]);
  });

  test('adds nothing by winning a round that has been archived, and can reset the count', async () => {
    await tabWithAnArchive();
    oldWin('r5');
    const tab = await openTab();
    await tab.tidy();
    expect(tab.tally()).toBe(206);
    write('tally:1', { start: 5 });
    oldWin('after', 1);
    expect((await openTab()).tally()).toBe(6);
  });

  test('can read the results and resets that this one writes', async () => {
    const tab = await visit(slido, { seed: 1, size: 3 });
    await tab.resetTally();
    const { round, at } = tab.play(SOLUTION);
    const read = (key) => JSON.parse(localStorage.getItem(`arcado:${key}`));
    expect(read('tally:1')).toMatchObject({ v: 1, data: { start: 5 } });
    expect(read(`result:${round}.won`)).toMatchObject({
      v: 1,
      data: {
        round,
        game: 'slido',
        level: 'classic',
        size: 3,
        outcome: 'won',
        score: SOLUTION.length,
        assisted: false,
        at,
        period: 1,
      },
    });
  });

  test('saves its moves beside a save that it cannot read, and they are resumed', async () => {
    const tab = await visit(slido, { seed: 1, size: 3 });
    tab.play(SOLUTION.slice(0, 1));
    const { id: round, deal } = tab.round();
    const actions = SOLUTION.slice(0, 3).map(slido.actions.encode);
    write(`round:${round}~`, {
      round,
      game: 'slido',
      level: 'classic',
      rules: 1,
      deal,
      actions,
      gaps: [1, 1, 1],
      assisted: false,
      score: 3,
      at: Date.now(),
    });
    expect(tab.session.act(SOLUTION[1])).toBe(false);
    expect((await visit(slido, round)).play(SOLUTION.slice(3)).outcome).toBe('won');
  });
});
