/** @jest-environment jsdom */
import stored from '../fixtures/storage-v1.json';
import { THEME } from '@/lib/stores/settings';
import { LEVELS } from '../support/levels';
import { openTab } from '../support/tabs';

test('what version 1 stored opens whole', async () => {
  for (const [key, value] of Object.entries(stored))
    localStorage.setItem(key, JSON.stringify(value));
  const tab = await openTab();
  expect(tab.tally()).toBe(10);
  expect(tab.roundsPlayed(tab.results.all())).toHaveLength(3);
  expect(tab.bests.all()).toEqual({ 'crusho-endless-8': 120 });
  expect(tab.getSetting(THEME)).toBe('dark');
  expect(Object.keys(tab.saves.all())).toHaveLength(7);
  for (const save of Object.values(tab.saves.all())) {
    const { game } = LEVELS.find(({ name }) => name === `${save.game} ${save.level}`);
    const { deal, actions } = stored[`arcado:round:${save.round}`].data;
    expect(tab.restoreRound(game, save.round)).toMatchObject({
      deal,
      steps: { length: actions.length },
    });
  }
  expect(tab.useNotices.getState()).toEqual({});
});
