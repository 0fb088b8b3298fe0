/** @jest-environment jsdom */
import { openDB } from 'idb';
import { lengthOf } from '@/lib/engine/round';
import { THEME } from '@/lib/stores/settings';
import file from '../fixtures/export-v2.json';
import stored from '../fixtures/storage-v1.json';
import storedV2 from '../fixtures/storage-v2.json';
import { LEVELS } from '../support/levels';
import { emptyBrowser, exported, importInto, openTab, textOf } from '../support/tabs';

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

async function fillBrowser({ localStorage: records, ...tables }) {
  fillStorage(records);
  const database = await openDB('arcado', 1, {
    upgrade(created) {
      for (const name in tables) {
        const store = created.createObjectStore(name);
        if (name === 'results') store.createIndex('seed', 'seed');
        for (const [key, value] of Object.entries(tables[name])) void store.put(value, key);
      }
    },
  });
  database.close();
}

test.each([
  ['stored', () => fillBrowser(storedV2)],
  ['exported', async () => importInto(await openTab(), file)],
])('what version 2 %s opens whole', async (_, fill) => {
  await fill();
  const tab = await openTab();
  expect(tab.tally()).toBe(11);
  await tab.tidy();
  expect(JSON.parse(await textOf(await exported(tab)))).toMatchObject(file);

  const lengthOfSave = (save) => lengthOf(tab.roundOf(gameOf(save), save));
  expect(Object.values(tab.saves.all()).map(lengthOfSave)).toEqual([3, 103]);
  const results = await tab.allResults();
  for (const { outcome, of } of file.moves)
    expect(lengthOfSave(await tab.keptMoves(results.get(`${of.round}.${outcome}`)))).toBe(
      of.actions.length,
    );
  expect(tab.useNotices.getState()).toEqual({});
});
