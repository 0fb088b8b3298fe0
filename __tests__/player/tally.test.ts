/** @jest-environment jsdom */
import fc from 'fast-check';
import { openBrowser } from '@/lib/player/db/browser';
import { FIRST_PLAYER, openPlayer } from '@/lib/player/player';
import { countOf } from '@/lib/player/tally';
import { createTallyStore } from '@/lib/player/tallyStore';
import { codesOf, sizeOf, union, without } from '@/lib/player/winCodes';
import { answerScoreWith, createDevice, openTab } from '../support/device';
import { check } from '../support/play';
import { countIn, reset, win } from '../support/player';

let device;
beforeEach(() => {
  device = createDevice();
  answerScoreWith('{"score":7}');
});
afterEach(() => jest.useRealTimers());

async function startedTab() {
  const tab = await openTab(device);
  await countIn(tab);
  return tab;
}

test('the count starts from the fetched score, once, and keeps its wins', async () => {
  win(await startedTab(), 'a');
  answerScoreWith('{"score":99}');
  expect(await countIn(await openTab(device))).toBe(8);
});

test('wins made before and during the fetch are added to the score', async () => {
  const tab = await openTab(device);
  win(tab, 'a');
  const store = createTallyStore(tab.player);
  const starting = store.getState().start();
  win(tab, 'b');
  expect(countOf(store.getState().tally)).toBeNull();
  await starting;
  expect(countOf(store.getState().tally)).toBe(9);
});

test('a reset fetches again, and counts only the wins after it', async () => {
  const tab = await startedTab();
  win(tab, 'a');
  answerScoreWith('{"score":20}');
  const resetting = reset(tab);
  win(tab, 'b');
  await resetting;
  expect(await countIn(await openTab(device))).toBe(21);
});

test.each([
  ['{"score":"9"}', 200, /whole number/],
  ['{"score":1.5}', 200, /whole number/],
  ['{"score":-1}', 200, /whole number/],
  ['{"score":1000001}', 200, /whole number/],
  ['<html>', 200, /whole number/],
  ['', 503, /status 503/],
])('the reply %s with status %i gives the bundled score and a note', async (body, status, note) => {
  answerScoreWith(body, status);
  const store = createTallyStore((await openTab(device)).player);
  await store.getState().start();
  expect(store.getState()).toMatchObject({
    tally: { start: 5 },
    problem: expect.stringMatching(note),
  });
});

test('a fetch is given up after five seconds', async () => {
  const store = createTallyStore((await openTab(device)).player);
  jest.useFakeTimers();
  global.fetch = (_, { signal }) => new Promise((_, reject) => (signal.onabort = reject));
  void store.getState().start();
  await jest.advanceTimersByTimeAsync(4999);
  expect(store.getState().tally.start).toBeNull();
  await jest.advanceTimersByTimeAsync(1);
  expect(store.getState()).toMatchObject({
    tally: { start: 5 },
    problem: expect.stringMatching(/over 5 seconds/),
  });
});

test('tabs that have not heard of each other lose no win and count none twice', async () => {
  const [first, second] = [await startedTab(), await startedTab()];
  ['a', 'b', 'same'].forEach((id) => win(first, id));
  ['c', 'same'].forEach((id) => win(second, id));
  expect(await countIn(await openTab(device))).toBe(11);
});

test('with storage blocked, wins count in memory', async () => {
  const problems = [];
  const player = openPlayer(
    openBrowser({}, (problem) => problems.push(problem)),
    FIRST_PLAYER,
  );
  win({ player }, 'a');
  expect([await countIn({ player }), problems[0]]).toEqual([8, 'blocked']);
});

describe('codes of wins', () => {
  test('behave as sets of their names', () => {
    const names = fc.array(fc.nat(40).map(String), { maxLength: 30 });
    check(
      fc.property(names, names, (some, others) => {
        expect(union(codesOf(some), codesOf(others))).toBe(codesOf([...some, ...others]));
        expect(without(codesOf(some), codesOf(others))).toBe(
          codesOf(some.filter((name) => !others.includes(name))),
        );
      }),
    );
  });

  test('differ among 100,000 ids that are nearly alike', () => {
    const ids = Array.from({ length: 100_000 }, (_, index) => index.toString(36).padStart(14, '0'));
    expect(sizeOf(codesOf(ids))).toBe(100_000);
  });
});
