/** @jest-environment jsdom */
import { today } from '@/lib/clock';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { tidyName } from '@/lib/engine/names';
import { askToKeepStorage } from '@/lib/player/persistence';
import { loadPhoto, savePhoto } from '@/lib/player/photo';
import { settingIn, THEME } from '@/lib/player/settings';
import { createDevice, dyingAfter, idle, openTab, readDatabase, refusing } from '../support/device';
import {
  countIn,
  exported,
  historyOf,
  manyWins,
  planOf,
  recordIn,
  streakIn,
  visit,
  win,
} from '../support/player';

const PHOTO = 'data:image/jpeg;base64,AA';

let device;
beforeEach(() => (device = createDevice()));

async function standing(tab) {
  const theme = settingIn(tab.player.facts.getState(), THEME);
  return [
    await countIn(tab),
    recordIn(tab),
    streakIn(tab),
    (await historyOf(tab)).length,
    theme,
    await loadPhoto(tab.player),
  ];
}
const FRESH = [5, undefined, 0, 0, 'light', null];
const PLAYED = [66, 900, 1, 61, 'dark', PHOTO];

async function playedTab() {
  const tab = await openTab(device);
  manyWins(60).forEach(tab.player.put);
  win(tab, 'today', { daily: today() });
  tab.player.choose('setting', 'theme', 'dark');
  await savePhoto(tab.player, PHOTO);
  return tab;
}

const namesIn = (tab) => tab.players.store.getState().names.map(({ name }) => name);

describe('players', () => {
  test('each have their own data, and the first has what the browser held before', async () => {
    const tab = await playedTab();
    await tab.players.add('Sam');
    expect([namesIn(tab), await standing(tab)]).toEqual([['Player 1', 'Sam'], FRESH]);
    win(tab, 'sams');
    await tab.players.switchTo('first');
    expect(await standing(tab)).toEqual(PLAYED);
  });

  test('a tab keeps its player through a reload, and a new tab takes the one chosen last', async () => {
    const [first, second] = [await openTab(device), await openTab(device)];
    await second.players.add('Sam');
    await first.players.reload();
    const reloaded = await openTab(device, { session: first.session });
    const ids = [first, reloaded, await openTab(device)].map(({ player }) => player.id);
    expect(ids).toEqual(['first', 'first', second.player.id]);
  });

  test('come back from the archive if localStorage is cleared', async () => {
    const tab = await openTab(device);
    await tab.players.add('Sam');
    win(tab, 'sams');
    tab.players.rename('first', 'Alex');
    await idle();
    device.local.clear();
    const reloaded = await openTab(device, { session: tab.session });
    expect([namesIn(reloaded), recordIn(reloaded)]).toEqual([['Alex', 'Sam'], 900]);
  });

  test('erasing or removing one leaves the others, and a removed player’s other tab goes to the first', async () => {
    const tab = await playedTab();
    await tab.players.add('Sam');
    win(tab, 'sams');
    const other = await openTab(device);
    expect([await tab.players.erase(), await standing(tab)]).toEqual(['erased', FRESH]);
    await tab.players.remove();
    await other.players.reload();
    expect([namesIn(other), await standing(other)]).toEqual([['Player 1'], PLAYED]);
    expect([[...tab.problems], [...other.problems]]).toEqual([[], ['removed']]);
  });

  test('a name is plain text that turns nothing around it', () => {
    expect(tidyName('  \u202eSam \t O’Neil\u200b\n')).toBe('Sam O’Neil');
    expect(tidyName('\u3164')).toBe('');
    expect(tidyName('👨‍👩‍👧'.repeat(21))).toBe('👨‍👩‍👧'.repeat(20));
  });
});

describe('Erase', () => {
  test('removes all of the player’s from both stores, and nothing of another site’s', async () => {
    device.local.set('another site', 'kept');
    const tab = await playedTab();
    expect(await tab.players.erase()).toBe('erased');
    const stored = JSON.stringify([[...device.local], await readDatabase(device, 'arcado-3')]);
    expect(stored).not.toMatch(/blanko|dark|image|counted/);
    expect([await standing(tab), device.local.get('another site')]).toEqual([FRESH, 'kept']);
  });

  test('says so if the browser refuses, shows nothing of the data, and deletes it later', async () => {
    const tab = await playedTab();
    tab.fault = refusing(/^archive.delete/);
    expect([await tab.players.erase(), await standing(tab)]).toEqual(['hidden', FRESH]);
    await openTab(device);
    expect(JSON.stringify(await readDatabase(device, 'arcado-3'))).not.toMatch(/blanko|image/);
  });

  test('works with localStorage full to the last letter', async () => {
    const tab = await playedTab();
    device.quota = [...device.local].flat().join('').length;
    expect([await tab.players.erase(), await standing(tab)]).toEqual(['erased', FRESH]);
  });

  test('leaves all the data or none if the page dies at any write', async () => {
    const found = new Set();
    for (let writes = 0, isDead = true; isDead; writes += writes < 12 ? 1 : 9) {
      device = createDevice();
      const tab = await playedTab();
      tab.fault = dyingAfter(writes);
      await tab.players.erase();
      isDead = tab.fault.isDead;
      found.add(JSON.stringify(await standing(await openTab(device))));
    }
    expect([...found].map((text) => JSON.parse(text))).toEqual(
      JSON.parse(JSON.stringify([PLAYED, FRESH])),
    );
  });

  test('is not undone by a tab that goes on with an endless round, and then leaves it', async () => {
    const table = await visit(device, crushoEndless, { seed: 5, size: 8 });
    table.play([validSwaps(table.state().board)[0], 'crush']);
    await (await openTab(device)).players.erase();
    table.play(['crush']);
    table.session.away(true);
    table.session.next();
    await idle();
    expect((await openTab(device)).player.all('round')).toEqual([]);
    expect(JSON.stringify([...device.local])).not.toContain('crusho');
  });

  test('is not undone by an import that is under way in another tab', async () => {
    const file = await exported(await playedTab());
    device = createDevice();
    const [importing, erasing] = [await openTab(device), await openTab(device)];
    const plan = await planOf(importing, file);
    const [problem] = await Promise.all([plan.run(), erasing.players.erase()]);
    expect(await standing(await openTab(device))).toEqual(FRESH);
    expect([undefined, expect.stringMatching(/erased/)]).toContainEqual(problem);
    expect(await plan.run()).toMatch(/erased in another tab/);
    expect(await standing(await openTab(device))).toEqual(FRESH);
  });
});

describe('the browser is asked to keep its storage', () => {
  async function asksOver(hours, answerMs) {
    const { player } = await openTab(device);
    const now = jest.spyOn(Date, 'now');
    let asks = 0;
    navigator.storage = {
      persist: async () => (asks++, now.mockReturnValue(Date.now() + answerMs), false),
    };
    for (const hour of hours) {
      now.mockReturnValue(Date.UTC(2026, 5, 1, hour));
      await askToKeepStorage(player);
    }
    return asks;
  }

  test('again a day later, if it refused by itself', async () => {
    expect(await asksOver([0, 1, 25, 26], 5)).toBe(2);
  });

  test('only once, if the player refused', async () => {
    expect(await asksOver([0, 25, 50], 3000)).toBe(1);
  });
});
