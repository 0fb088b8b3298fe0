/** @jest-environment jsdom */
import { whatIsAdded, whatIsLeft } from '@/components/settings/importWords';
import { range } from '@/lib/engine/grid';
import { slido } from '@/lib/games/slido/rules';
import { THEME } from '@/lib/stores/settings';
import file from '../fixtures/export-v1.json';
import { solveBreadthFirst } from '../support/bots';
import {
  answerScoreWith,
  emptyBrowser,
  exported,
  importInto,
  openTab,
  planOf,
  textOf,
  visit,
  win,
  winMany,
} from '../support/tabs';

const WINS = file.results.filter(({ outcome, inTally }) => outcome === 'won' && inTally).length;
const SOLUTION = solveBreadthFirst(slido.deal({ seed: 1 }).tiles);
const stored = () => ({ ...localStorage });
const withResults = (count) => ({
  ...file,
  results: range(count).map((index) => ({ ...file.results[1], round: `r${index}` })),
});

async function tabWithAWin() {
  answerScoreWith('{"score":20}');
  const tab = await openTab();
  await tab.resetTally();
  win(tab, 'mine');
  tab.setSetting(THEME, 'light');
  return tab;
}

beforeEach(emptyBrowser);
afterEach(() => jest.dontMock('@/lib/backup/format'));

test('into an empty browser, an import restores all; done twice it changes nothing', async () => {
  expect(await importInto(await openTab(), file)).toBeUndefined();
  const tab = await openTab();
  expect(tab.tally()).toBe(file.start + WINS);
  const first = await textOf(await exported(tab));
  expect(JSON.parse(first)).toMatchObject({ ...file, version: 2 });

  const plan = await planOf(tab, file);
  expect(whatIsAdded(plan)).toEqual([]);
  await plan.run();
  expect(await textOf(await exported(tab))).toBe(first);
});

test('an import says what it will add, what it will leave and the count, and then does that', async () => {
  const tab = await tabWithAWin();
  const before = stored();
  const plan = await planOf(tab, file);
  expect(whatIsAdded(plan)).toEqual(['6 results', '1 best score', '1 setting']);
  expect(whatIsLeft(plan, 0)).toEqual(['Theme: Light stays, as you chose it here']);
  expect([plan.count, stored()]).toEqual([21 + WINS, before]);
  await plan.run();
  expect([tab.tally(), tab.getSetting(THEME)]).toEqual([21 + WINS, 'light']);
});

test('an export carries kept moves, and unfinished rounds with all their pages', async () => {
  const won = await visit(slido, { seed: 1, size: 3 });
  const result = won.play(SOLUTION);
  const begun = await visit(slido, { seed: 1, size: 5 });
  begun.play(range(260).map((index) => (index % 2 ? 'up' : 'down')));
  await begun.idle();
  const copy = await exported(begun);

  emptyBrowser();
  await importInto(await openTab(), copy);
  const resumed = await visit(slido, begun.round().id);
  expect(resumed.round().steps).toEqual(begun.round().steps);
  expect((await resumed.keeper.find(result.round)).round.steps).toEqual(won.round().steps);
});

test('of two saves of one round the longer is kept, with the help that either had', async () => {
  const there = await visit(slido, { seed: 1, size: 3 });
  there.play(SOLUTION.slice(0, 1));
  const shorter = await exported(there);
  there.play(SOLUTION.slice(1, 3));
  const longer = await exported(there);

  emptyBrowser();
  await importInto(await openTab(), shorter);
  const here = await visit(slido, there.round().id);
  here.session.assist();
  for (const copy of [longer, shorter]) await importInto(here, copy);
  const { steps, assisted } = (await visit(slido, there.round().id)).round();
  expect([steps.length, assisted]).toEqual([3, true]);
});

test('a round that another browser finished long ago is no longer offered here', async () => {
  const here = await visit(slido, { seed: 1, size: 3 });
  here.play(SOLUTION.slice(0, 1));
  const { results } = withResults(80);
  const finished = { ...results[0], round: here.round().id, at: 1000 };
  await importInto(here, { ...file, results: [...results, finished] });
  expect((await visit(slido, { size: 3 })).offered()).toBeUndefined();
});

test('an export too large for one import comes in parts, which are taken in any order', async () => {
  jest.doMock('@/lib/backup/format', () => ({
    ...jest.requireActual('@/lib/backup/format'),
    MOST_RESULTS: 20,
    MOST_BYTES: 3000,
  }));
  const tab = await visit(slido, { seed: 1, size: 3 });
  const result = tab.play(SOLUTION);
  winMany(tab, 60);
  await tab.idle();
  const { files } = await tab.exportAll();
  expect(files.length).toBeGreaterThan(3);

  emptyBrowser();
  const other = await openTab();
  for (const part of files.reverse()) await importInto(other, part);
  expect(other.tally()).toBe(66);
  expect(await other.keptMoves(result)).toMatchObject({ actions: { length: SOLUTION.length } });
});

test('a long import reports its progress', async () => {
  const shares = [];
  await (await planOf(await openTab(), withResults(1000))).run((share) => shares.push(share));
  expect(shares).toEqual([0.5, 1]);
});

test('an import that does not fit changes nothing', async () => {
  const tab = await tabWithAWin();
  localStorage.setItem('another site', 'x'.repeat(4_995_000));
  const before = stored();
  expect(await importInto(tab, withResults(200))).toMatch(/no room/);
  await tab.tidy();
  expect(stored()).toEqual(before);
  expect([tab.tally(), (await tab.allResults()).size]).toEqual([21, 1]);
  expect(tab.useNotices.getState()).toEqual({});
});

test('a result of a game that this release lacks is kept', async () => {
  const tab = await openTab();
  await importInto(tab, { ...file, results: [{ ...file.results[1], game: 'constructor' }] });
  expect(tab.tally()).toBe(file.start + 1);
});

test('erasing removes all of ours and nothing else', async () => {
  localStorage.setItem('another site', 'kept');
  localStorage.setItem('arcado:result:broken', '{');
  const tab = await tabWithAWin();
  await importInto(tab, withResults(80));
  expect(await tab.eraseEverything()).toEqual([]);
  await tab.tidy();
  expect(stored()).toEqual({ 'another site': 'kept' });
  expect([tab.tally(), tab.getSetting(THEME)]).toEqual([null, 'light']);
  expect((await tab.allResults()).size).toBe(0);
});

test('erasing names the photo if the browser refuses to delete it', async () => {
  const tab = await tabWithAWin();
  jest.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => {
    throw new DOMException('refused', 'UnknownError');
  });
  expect(await tab.eraseEverything()).toEqual(['your photo']);
});
