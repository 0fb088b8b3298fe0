/** @jest-environment jsdom */
// What each released version stored or exported opens whole.
import { today } from '@/lib/clock';
import { range } from '@/lib/engine/grid';
import { logOf } from '@/lib/engine/log';
import { loadPhoto } from '@/lib/player/photo';
import { settingIn, THEME } from '@/lib/player/settings';
import { addDays } from '@/lib/stats/days';
import exportV1 from '../fixtures/export-v1.json';
import exportV2 from '../fixtures/export-v2.json';
import exportV3 from '../fixtures/export-v3.json';
import storageV1 from '../fixtures/storage-v1.json';
import storageV2 from '../fixtures/storage-v2.json';
import storageV3 from '../fixtures/storage-v3.json';
import {
  createDevice,
  dyingAfter,
  idle,
  openTab,
  readDatabase,
  refusing,
  writeDatabase,
} from '../support/device';
import { LEVELS } from '../support/levels';
import {
  countIn,
  exported,
  historyOf,
  importInto,
  planOf,
  recordIn,
  reset,
  sit,
  streakIn,
  textOf,
  win,
} from '../support/player';

const PHOTO = 'data:image/jpeg;base64,AA';
const NO_ARCHIVE = refusing(/^archive/);
const rulesOf = (round) => LEVELS.find(({ name }) => name === `${round.game} ${round.level}`).rules;
const themeIn = ({ player }) => settingIn(player.facts.getState(), THEME);
const oldKeysOn = ({ local }) => [...local.keys()].filter((key) => /^arcado:\D/.test(key));

function deviceWith(keys, device = createDevice()) {
  for (const [key, value] of Object.entries(keys)) device.local.set(key, JSON.stringify(value));
  return device;
}

async function deviceOfVersion2({ localStorage, ...stores } = storageV2) {
  const device = deviceWith(localStorage);
  await writeDatabase(device, 'arcado', stores);
  await writeDatabase(device, 'keyval-store', { keyval: { 'arcado:photo': PHOTO, other: 'site' } });
  return device;
}

/** The round that an id opens, as numbers. */
async function opened(tab, { round: id, ...variant }) {
  const { past, round } = await sit(tab, rulesOf(variant), id);
  const { deal, actions, gaps } = logOf(past?.round ?? round());
  return { seed: deal.seed, actions, gaps };
}

const numbersOf = ({ seed, actions, gaps }) => ({ seed, actions, gaps });

beforeEach(() => jest.spyOn(Date, 'now').mockReturnValue(new Date('2026-06-02T09:00').getTime()));

test('what version 1 stored', async () => {
  const tab = await openTab(deviceWith(storageV1));
  const saves = Object.entries(storageV1).flatMap(([key, { data }]) =>
    key.includes(':round:') ? data : [],
  );
  expect([await countIn(tab), streakIn(tab), themeIn(tab)]).toEqual([10, 1, 'dark']);
  expect(await historyOf(tab)).toHaveLength(3 + saves.length);
  expect(recordIn(tab, { game: 'slido', level: 'classic', size: 4 })).toBe(80);
  expect(recordIn(tab, { game: 'crusho', level: 'endless', size: 8 })).toBe(120);
  expect(tab.player.get('dealt', 'blanko-phrasebook').value).toEqual([3, 77]);
  for (const save of saves) {
    expect((await sit(tab, rulesOf(save), { size: save.deal.size })).offered()).toBe(save.round);
    expect(await opened(tab, save)).toEqual(numbersOf({ ...save, ...save.deal }));
  }
  expect([tab.problems.size, oldKeysOn(tab.device)]).toEqual([0, []]);
});

test('what version 1 exported', async () => {
  const tab = await openTab(createDevice());
  await importInto(tab, exportV1);
  expect([await countIn(tab), themeIn(tab)]).toEqual([9, 'dark']);
  expect((await historyOf(tab)).map(({ id, score }) => [id, score])).toEqual(
    exportV1.results.map(({ round, score }) => [round, score]),
  );
  expect(recordIn(tab, { game: 'slido', level: 'classic', size: 3 })).toBe(44);
  expect(recordIn(tab, { game: 'crusho', level: 'endless', size: 8 })).toBe(120);
});

async function expectVersion2(tab) {
  expect([await countIn(tab), streakIn(tab), themeIn(tab), tab.problems.size]).toEqual([
    11,
    1,
    'dark',
    0,
  ]);
  const summary = ({ game, level, size, own, score, stars, again, late, at }) =>
    JSON.stringify({ at, game, level, size, own, score, stars, again, late });
  expect((await historyOf(tab)).map(summary).sort()).toEqual(
    [...exportV2.results, ...exportV2.rounds].map(summary).sort(),
  );
  for (const save of [...exportV2.rounds, ...exportV2.moves.map(({ of }) => of)])
    expect(await opened(tab, save)).toEqual(numbersOf(save));
  expect(recordIn(tab, { game: 'slido', level: 'classic', size: 3 })).toBe(19);
  expect(recordIn(tab, { game: 'crusho', level: 'endless', size: 8 })).toBe(3);
  expect(tab.player.get('seen', 'slido-classic-3#9')).toBeDefined();
}

describe('what version 2', () => {
  test('stored, which is then deleted, and to which its own export adds nothing', async () => {
    const tab = await openTab(await deviceOfVersion2());
    expect((await planOf(tab, exportV2)).changesNothing).toBe(true);
    await expectVersion2(tab);
    expect(await loadPhoto(tab.player)).toBe(PHOTO);
    expect(oldKeysOn(tab.device)).toEqual([]);
    expect(await readDatabase(tab.device, 'arcado')).toEqual({ results: {}, moves: {}, notes: {} });
    expect(await readDatabase(tab.device, 'keyval-store')).toEqual({ keyval: { other: 'site' } });
  });

  test('exported', async () => {
    const tab = await openTab(createDevice());
    await importInto(tab, exportV2);
    await expectVersion2(tab);
  });

  test('stored, with the page cut off at any write of the upgrade', async () => {
    for (let writes = 0, isDead = true; isDead; writes++) {
      const { device, fault } = await openTab(await deviceOfVersion2(), {
        fault: dyingAfter(writes),
      });
      isDead = fault.isDead;
      const tab = await openTab(device);
      await expectVersion2(tab);
      expect([await loadPhoto(tab.player), oldKeysOn(device)]).toEqual([PHOTO, []]);
    }
  });

  test('stored, in two tabs at once', async () => {
    const device = await deviceOfVersion2();
    await Promise.all([openTab(device), openTab(device)]);
    await expectVersion2(await openTab(device));
  });

  test('stored, while IndexedDB refuses and after it works again', async () => {
    const tab = await openTab(await deviceOfVersion2(), { fault: NO_ARCHIVE });
    expect([await countIn(tab), streakIn(tab), themeIn(tab)]).toEqual([11, 1, 'dark']);
    expect(await opened(tab, exportV2.rounds[1])).toEqual(numbersOf(exportV2.rounds[1]));
    expect((await tab.player.readEverything()).isWhole).toBe(false);
    tab.fault = () => {};
    await tab.player.sync();
    await expectVersion2(tab);
  });

  test('stored, with a reset made while IndexedDB refuses', async () => {
    const tab = await openTab(await deviceOfVersion2(), { fault: NO_ARCHIVE });
    await reset(tab);
    win(tab, 'new');
    await idle();
    expect(await countIn(await openTab(tab.device))).toBe(6);
  });

  test('still had after losing its database: the count and the streak', async () => {
    const run = { day: '2026-05-31', at: new Date('2026-05-31T12:00').getTime(), length: 40 };
    const { data } = storageV2.localStorage['arcado:summary:1'];
    const keys = {
      ...storageV2.localStorage,
      'arcado:summary:1': { v: 1, data: { ...data, wins: 404, run } },
    };
    const { device } = await openTab(deviceWith(keys));
    const tab = await openTab(device);
    expect([await countIn(tab), streakIn(tab)]).toEqual([411, 41]);
  });

  test('still had after losing localStorage: the history, and a count that starts again', async () => {
    const tab = await openTab(await deviceOfVersion2({ ...storageV2, localStorage: {} }));
    expect([await countIn(tab), (await historyOf(tab)).length]).toEqual([5, 8]);
  });

  test('stored does not come back after Erase, though its database could not be read then', async () => {
    const tab = await openTab(await deviceOfVersion2(), { fault: NO_ARCHIVE });
    await tab.players.erase();
    const next = await openTab(tab.device);
    expect([await countIn(next), await historyOf(next), await loadPhoto(next.player)]).toEqual([
      5,
      [],
      null,
    ]);
  });
});

describe('the first release', () => {
  const oldWins = (count, name, more = () => ({})) =>
    Object.fromEntries(
      range(count).map((index) => {
        const data = { ...exportV1.results[2], round: name + index, period: 0, ...more(index) };
        return [`arcado:result:${data.round}.won`, { v: 1, data }];
      }),
    );

  test('may have filled localStorage, and the upgrade may still be cut off at any write', async () => {
    for (let writes = 0, isDead = true; isDead; writes++) {
      const device = deviceWith({
        'arcado:tally:0': { v: 1, data: { start: 7 } },
        ...oldWins(6, 'r'),
      });
      device.quota = [...device.local].flat().join('').length;
      isDead = (await openTab(device, { fault: dyingAfter(writes) })).fault.isDead;
      device.quota = Infinity;
      expect([writes, await countIn(await openTab(device))]).toEqual([writes, 13]);
    }
  });

  test('may still be open in a tab, whose wins count when a page is next opened', async () => {
    const { device } = await openTab(deviceWith(storageV1));
    expect(await countIn(await openTab(deviceWith(oldWins(2, 'late'), device)))).toBe(12);
  });

  test('kept no time zone, so its streak goes on over wins under 36 hours apart', async () => {
    const wins = oldWins(2, '', (index) => ({
      round: `daily-blanko-${addDays(today(), 2 * index - 2)}`,
      at: Date.now() + (index - 1) * 34 * 3_600_000,
    }));
    expect(streakIn(await openTab(deviceWith(wins)))).toBe(2);
  });

  test('may have a damaged key, which is reported and left as it is', async () => {
    const device = deviceWith(storageV1);
    device.local.set('arcado:result:broken.won', '{');
    const tab = await openTab(device);
    expect([await countIn(tab), [...tab.problems], oldKeysOn(device)]).toEqual([
      10,
      ['damaged'],
      ['arcado:result:broken.won'],
    ]);
  });
});

describe('what version 3', () => {
  async function expectVersion3(tab) {
    expect([await countIn(tab), streakIn(tab), themeIn(tab), tab.problems.size]).toEqual([
      9,
      1,
      'dark',
      0,
    ]);
    expect(JSON.parse(await textOf(await exported(tab))).facts).toEqual(exportV3.facts);
    for (const round of exportV3.facts.filter(
      ({ kind, moves }) => kind === 'round' && moves.length > 0,
    ))
      expect((await opened(tab, { ...round, round: round.id })).actions).toHaveLength(
        round.moves.join(' ').split(' ').length,
      );
  }

  test('stored, for both of its players', async () => {
    const device = { ...createDevice(), local: new Map(Object.entries(storageV3.localStorage)) };
    await writeDatabase(device, 'arcado-3', storageV3.archive);
    const tab = await openTab(device);
    expect(tab.players.store.getState().names.map(({ name }) => name)).toEqual(['Alex', 'Sam']);
    expect(await countIn(tab)).toBe(6);
    await tab.players.switchTo('first');
    await expectVersion3(tab);
    expect(await loadPhoto(tab.player)).toBe(PHOTO);
  });

  test('exported', async () => {
    const tab = await openTab(createDevice());
    await importInto(tab, exportV3);
    await expectVersion3(tab);
  });
});
