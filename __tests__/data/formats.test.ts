/** @jest-environment jsdom */
import { THEME } from '@/lib/stores/settings';
import stored from '../fixtures/storage-v1.json';
import { LEVELS } from '../support/levels';
import { emptyBrowser, openTab } from '../support/tabs';

const gameOf = (save) => LEVELS.find(({ name }) => name === `${save.game} ${save.level}`).game;

function fillStorage(records) {
  for (const [key, value] of Object.entries(records))
    localStorage.setItem(key, JSON.stringify(value));
}

beforeEach(emptyBrowser);

test('what version 1 stored opens whole', async () => {
  fillStorage(stored);
  const tab = await openTab();
  await tab.tidy();
  expect(tab.tally()).toBe(10);
  expect(tab.roundsPlayed((await tab.allResults()).values())).toHaveLength(3);
  expect(tab.bests.all()).toEqual({ 'crusho-endless-8': 120 });
  expect(tab.seen.all()).toEqual({ 'blanko-phrasebook': [3, 77] });
  expect(tab.getSetting(THEME)).toBe('dark');
  expect(Object.keys(tab.saves.all())).toHaveLength(7);
  for (const save of Object.values(tab.saves.all())) {
    const { deal, actions } = stored[`arcado:round:${save.round}`].data;
    expect(tab.roundOf(gameOf(save), save)).toMatchObject({
      deal,
      steps: { length: actions.length },
    });
  }
  expect(tab.useNotices.getState()).toEqual({});
});
