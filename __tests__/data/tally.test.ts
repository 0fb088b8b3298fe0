/** @jest-environment jsdom */

import { SOUND, THEME } from '@/lib/stores/settings';
import { answerScoreWith, emptyBrowser, openTab, win } from '../support/tabs';

async function startedTab() {
  const tab = await openTab();
  await tab.startTally();
  return tab;
}

function refuse(method, name) {
  return jest.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('refused', name);
  });
}

beforeEach(() => {
  emptyBrowser();
  answerScoreWith('{"score":7}');
});
afterEach(() => jest.useRealTimers());

test('the tally starts from the fetched score, once, and keeps its wins', async () => {
  win(await startedTab(), 'a');
  answerScoreWith('{"score":99}');
  expect((await startedTab()).tally()).toBe(8);
});

test('wins made before and during the fetch are added to the score', async () => {
  const tab = await openTab();
  win(tab, 'a');
  const starting = tab.startTally();
  win(tab, 'b');
  expect(tab.tally()).toBeNull();
  await starting;
  expect(tab.tally()).toBe(9);
});

test('a reset fetches again, and counts only the wins after it', async () => {
  const tab = await startedTab();
  win(tab, 'a');
  answerScoreWith('{"score":20}');
  const resetting = tab.resetTally();
  win(tab, 'b');
  await resetting;
  expect((await openTab()).tally()).toBe(21);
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
  const tab = await startedTab();
  expect(tab.tally()).toBe(5);
  expect(tab.useScoreProblem.getState()).toMatch(note);
});

test('a fetch is given up after five seconds', async () => {
  jest.useFakeTimers();
  global.fetch = (_, { signal }) => new Promise((_, reject) => (signal.onabort = reject));
  const tab = await openTab();
  void tab.startTally();
  await jest.advanceTimersByTimeAsync(4999);
  expect(tab.tally()).toBeNull();
  await jest.advanceTimersByTimeAsync(1);
  expect(tab.tally()).toBe(5);
  expect(tab.useScoreProblem.getState()).toMatch(/over 5 seconds/);
});

test('tabs that have not heard of each other lose no win and count none twice', async () => {
  const [first, second] = [await startedTab(), await startedTab()];
  ['a', 'b', 'same'].forEach((id) => win(first, id));
  ['c', 'same'].forEach((id) => win(second, id));
  expect((await openTab()).tally()).toBe(11);
});

test.each([
  ['a storage event', () => new StorageEvent('storage', { key: null })],
  [
    'a return from the back-forward cache',
    () => new PageTransitionEvent('pageshow', { persisted: true }),
  ],
])('storage is read again after %s', async (_, event) => {
  const tab = await startedTab();
  jest.useFakeTimers();
  localStorage.clear();
  window.dispatchEvent(event());
  jest.runAllTimers();
  expect(tab.tally()).toBeNull();
});

test.each([
  ['corrupt JSON', '{"v":1,"da', 'damaged'],
  ['the wrong shape', '{"v":1,"data":{"start":"7"}}', 'damaged'],
  ['a newer version', '{"v":2,"data":{"start":40}}', 'newer'],
])('%s is reported and left as it is, and the count goes on', async (_, text, notice) => {
  localStorage.setItem('arcado:tally:0', text);
  const tab = await startedTab();
  win(tab, 'a');
  expect(tab.useNotices.getState()).toEqual({ [notice]: 'open' });
  expect(localStorage.getItem('arcado:tally:0')).toBe(text);
  expect((await openTab()).tally()).toBe(8);
});

test('one damaged result costs that result alone', async () => {
  const tab = await startedTab();
  ['a', 'b'].forEach((id) => win(tab, id));
  localStorage.setItem('arcado:result:a.won', 'null');
  expect((await openTab()).tally()).toBe(8);
});

test('with storage full, wins count in memory and are saved once there is room', async () => {
  const tab = await startedTab();
  const full = refuse('setItem', 'QuotaExceededError');
  win(tab, 'a');
  tab.results.reload();
  expect(tab.tally()).toBe(8);
  expect(tab.useNotices.getState()).toEqual({ full: 'open' });
  full.mockRestore();
  tab.setSetting(SOUND, true);
  expect(tab.useNotices.getState()).toEqual({});
  expect((await openTab()).tally()).toBe(8);
});

test('a value that stood in for an unreadable one gives way once its own key is free', async () => {
  localStorage.setItem('arcado:setting:theme', '{');
  (await openTab()).setSetting(THEME, 'dark');
  localStorage.removeItem('arcado:setting:theme');
  (await openTab()).setSetting(THEME, 'system');
  expect((await openTab()).getSetting(THEME)).toBe('system');
});

test('with storage blocked, wins count in memory', async () => {
  refuse('getItem', 'SecurityError');
  const tab = await startedTab();
  win(tab, 'a');
  expect(tab.tally()).toBe(8);
  expect(tab.useNotices.getState()).toEqual({ blocked: 'open' });
});
