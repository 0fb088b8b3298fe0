/** @jest-environment jsdom */
import stored from '../fixtures/storage-v1.json';
import { LEVELS } from '../support/levels';
import { openTab } from '../support/tabs';

test('what version 1 stored opens whole', async () => {
  for (const [key, value] of Object.entries(stored))
    localStorage.setItem(key, JSON.stringify(value));
  const tab = await openTab();
  expect(tab.tally()).toBe(10);
  expect(tab.roundsPlayed(tab.results.all())).toHaveLength(3);
  expect(tab.bests.all()).toEqual({ 'crusho-endless-8': 120 });
  expect(tab.getSetting('theme')).toBe('dark');
  for (const { game } of LEVELS) {
    const save = Object.values(tab.saves.all()).find(
      (one) => one.game === game.id && one.level === game.level,
    );
    expect(tab.restoreRound(game, save).steps).toHaveLength(save.actions.length);
  }
  expect(tab.useNotices.getState()).toEqual({});
});
