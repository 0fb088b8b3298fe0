/** @jest-environment jsdom */
import { AsyncLocalStorage } from 'node:async_hooks';
import { range } from '@/lib/engine/grid';
import { THEME } from '@/lib/stores/settings';
import sample from '../fixtures/export-v1.json';
import { emptyBrowser, importInto, openTab, planOf, win } from '../support/tabs';

/** Tells whose write a write is, when two tabs take turns. */
const closing = new AsyncLocalStorage();
const WRITES = [
  [Storage, 'setItem'],
  [Storage, 'removeItem'],
  [IDBDatabase, 'transaction'],
  [IDBObjectStore, 'put'],
  [IDBObjectStore, 'delete'],
];

beforeEach(() => {
  for (const [{ prototype }, name] of WRITES) {
    const write = prototype[name];
    jest.spyOn(prototype, name).mockImplementation(function (...args) {
      const tab = closing.getStore();
      if (tab && tab.steps.push(name) > tab.stopAt) throw new Error('The tab has closed.');
      return write.apply(this, args);
    });
  }
});

/** Does some work in a tab that closes after this many steps, and gives the steps that it tried. */
async function stopped(stopAt, work) {
  const steps = [];
  await closing.run({ steps, stopAt }, work);
  return steps;
}

/** Of many like steps in a row, the first two and the last stand for the rest. */
async function atEachStep(attempt) {
  const steps = await attempt(Infinity);
  const stops = range(steps.length).filter((at) =>
    [-2, -1, 1].some((near) => steps[at + near] !== steps[at]),
  );
  expect(stops.length).toBeGreaterThan(8);
  for (const stopAt of stops) await attempt(stopAt);
}

const resultsNamed = (name, count, best) =>
  range(count).map((index) => ({
    ...{ round: `${name}${index}`, game: 'blanko', level: 'classic', outcome: 'won' },
    ...{ score: best + index, assisted: false, at: 1000 * index },
  }));

function browserWith(count) {
  emptyBrowser();
  localStorage.setItem('arcado:tally:0', '{"v":1,"data":{"start":5}}');
  for (const result of resultsNamed('r', count, 900))
    localStorage.setItem(
      `arcado:result:${result.round}.won`,
      JSON.stringify({ v: 1, data: { ...result, period: 0 } }),
    );
}

const fileOf = (name, best, more) => ({
  ...sample,
  start: 5,
  bests: {},
  settings: {},
  ...more,
  results: resultsNamed(name, 60, best).map((result) => ({ ...result, inTally: true })),
});
const recordIn = (tab) => tab.recordFor({ game: 'blanko', level: 'classic' }, 'time');

describe.each([
  ['in one tab', 0],
  ['in two tabs at once', 1],
])('%s', (_, others) => {
  test('a move to the archive that stops at any step loses nothing and counts nothing twice', () =>
    atEachStep(async (stopAt) => {
      browserWith(201);
      const [tab, other] = [await openTab(), others && (await openTab())];
      const [steps] = await Promise.all([
        stopped(stopAt, tab.tidy),
        other && (win(other, 'new'), other.tidy()),
      ]);

      const next = await openTab();
      const expectWhole = async () =>
        expect([stopAt, next.tally(), (await next.allResults()).size, recordIn(next)]).toEqual([
          stopAt,
          206 + others,
          201 + others,
          900,
        ]);
      await expectWhole();
      await next.tidy();
      await expectWhole();
      expect(next.useNotices.getState()).toEqual({});
      return steps;
    }));

  test('an import that stops at any step has added all of its file or none', () =>
    atEachStep(async (stopAt) => {
      browserWith(10);
      const [tab, other] = [await openTab(), others && (await openTab())];
      const mine = await planOf(tab, fileOf('a', 100, { settings: { theme: 'dark' } }));
      const theirs = other && (await planOf(other, fileOf('b', 200, { bests: sample.bests })));
      const [steps] = await Promise.all([stopped(stopAt, mine.run), theirs && theirs.run()]);

      const next = await openTab();
      await next.tidy();
      const results = 10 + 60 * others;
      const state = [
        next.tally(),
        (await next.allResults()).size,
        recordIn(next),
        next.getSetting(THEME),
      ];
      const all = [5 + results + 60, results + 60, 100, 'dark'];
      const none = [5 + results, results, others ? 200 : 900, 'light'];
      expect(stopAt === Infinity ? [all] : [all, none]).toContainEqual(state);
      expect(next.bests.all()).toEqual(others ? sample.bests : {});
      return steps;
    }));
});

test('an import that is finished late undoes nothing that the player has done since', async () => {
  const file = fileOf('a', 100, { settings: { theme: 'dark' }, bests: sample.bests });
  browserWith(0);
  const steps = await stopped(Infinity, async () => importInto(await openTab(), file));
  browserWith(0);
  await stopped(steps.lastIndexOf('put') + 1, async () => importInto(await openTab(), file));

  const next = await openTab();
  next.setSetting(THEME, 'system');
  next.bests.put('crusho-endless-8', 500);
  await next.tidy();
  expect([next.tally(), next.getSetting(THEME), next.bests.all()]).toEqual([
    65,
    'system',
    { 'crusho-endless-8': 500 },
  ]);
});
