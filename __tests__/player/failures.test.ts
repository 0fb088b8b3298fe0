/** @jest-environment jsdom */
import { today } from '@/lib/clock';
import { range } from '@/lib/engine/grid';
import { lengthOf } from '@/lib/engine/round';
import { slido } from '@/lib/games/slido/classic';
import { transact } from '@/lib/player/db/database';
import { loadPhoto, savePhoto } from '@/lib/player/photo';
import { settingIn, THEME } from '@/lib/player/settings';
import { exportPlayer } from '@/lib/player/transfer/exporting';
import { addDays } from '@/lib/stats/days';
import { solveBreadthFirst } from '../support/bots';
import { createDevice, dyingAfter, idle, loseArchive, openTab, refusing } from '../support/device';
import {
  countIn,
  exported,
  historyOf,
  importInto,
  manyWins,
  planOf,
  recordIn,
  reset,
  sit,
  streakIn,
  textOf,
  visit,
  win,
  wonRound,
} from '../support/player';

const DEAL = { seed: 1, size: 3 };
const SOLUTION = solveBreadthFirst(slido.deal(DEAL).tiles);
const NO_ARCHIVE = refusing(/^archive/);

let device;
beforeEach(() => (device = createDevice()));
afterEach(() => jest.useRealTimers());

const dailyWins = (days) =>
  range(days).map((ago) =>
    wonRound(`d${ago}`, {
      daily: addDays(today(), -ago),
      score: 5000,
      offset: 0,
      at: Date.now() - ago * 86_400_000,
    }),
  );

async function tabWith(facts, on = device) {
  const tab = await openTab(on);
  await tab.player.sync({ facts });
  await countIn(tab);
  await idle();
  return tab;
}

const standing = async (tab) => [await countIn(tab), recordIn(tab), streakIn(tab)];

test('the journal stays small, and gives the count, the record and the streak with no archive', async () => {
  await tabWith([...manyWins(970), ...dailyWins(30)]);
  expect(device.local.size).toBeLessThan(70);
  expect(await standing(await openTab(device, { fault: NO_ARCHIVE }))).toEqual([1005, 900, 30]);
});

test('moves are kept for the latest 500 rounds, records, dailies and unfinished rounds', async () => {
  const ids = [];
  for (const [deal, moves] of [
    [DEAL, 99],
    [DEAL, 99],
    [{ ...DEAL, daily: '2026-06-01' }, 99],
    [DEAL, 3],
  ]) {
    const table = await visit(device, slido, deal);
    table.play(SOLUTION.slice(0, moves));
    ids.push(table.round().id);
  }
  async function keptAfter(name, count) {
    const tab = await tabWith(manyWins(count, name, { at: Date.now() + 1000 }));
    const found = await Promise.all(ids.map((id) => sit(tab, slido, id)));
    return found.map(({ past, moves }) => (past ? past.round && lengthOf(past.round) : moves()));
  }
  const all = SOLUTION.length;
  expect(await keptAfter('a', 497)).toEqual([all, all, all, 3]);
  expect(await keptAfter('b', 3)).toEqual([all, null, all, 3]);
});

test('reading the history drops the moves of old rounds from the archive', async () => {
  const tab = await openTab(device);
  manyWins(650, 'r', { moves: ['1:1'] }).forEach(tab.player.put);
  await historyOf(tab);
  await idle();
  const stored = await tab.player.lookUp(['round:']);
  expect([...stored.values()].filter(({ moves }) => moves)).toHaveLength(501);
});

describe('when IndexedDB fails,', () => {
  test.each([
    ['closes', refusing(/^archive.transaction/, 'InvalidStateError')],
    ['refuses', refusing(/^archive.open/, 'SecurityError')],
    ['is full', refusing(/^archive.put/, 'QuotaExceededError')],
  ])('12 moves can be resumed after it %s and another round is begun', async (_, fault) => {
    const first = await visit(device, slido, DEAL);
    first.play(SOLUTION.slice(0, 12));
    const second = await visit(device, slido, { size: 3 });
    second.tab.fault = fault;
    second.play(['up', 'down', 'solve']);
    await idle();
    const tab = await openTab(device, { fault });
    expect([...tab.problems]).toEqual(['archive']);
    expect((await sit(tab, slido, first.round().id)).moves()).toBe(12);
  });

  test('a lost connection is made again, and an export has every round’s moves', async () => {
    const table = await visit(device, slido, DEAL);
    table.play(SOLUTION);
    await idle();
    let calls = 0;
    table.tab.fault = (call) =>
      call === 'archive.transaction' && calls++ % 2 === 0 && NO_ARCHIVE(call);
    const { files, isWhole } = await exportPlayer(table.tab.player);
    const { moves } = JSON.parse(await textOf(files[0])).facts.find(({ kind }) => kind === 'round');
    expect([isWhole, moves[0].split(' ').length, table.tab.problems.size]).toEqual([
      true,
      SOLUTION.length,
      0,
    ]);
  });

  test('rounds wait in the journal, and reach the archive once it works', async () => {
    const tab = await openTab(device, { fault: NO_ARCHIVE });
    manyWins(80).forEach(tab.player.put);
    expect([await countIn(tab), (await historyOf(tab)).length]).toEqual([85, 80]);
    tab.fault = () => {};
    await tab.player.sync();
    device.local.clear();
    expect([tab.problems.size, (await historyOf(await openTab(device))).length]).toEqual([0, 80]);
  });

  test('an export says that it is not whole, and still carries the count, the record and the streak', async () => {
    const file = await exported(await tabWith([...manyWins(392), ...dailyWins(10)]));
    const tab = await openTab(device, { fault: NO_ARCHIVE });
    const { files, isWhole } = await exportPlayer(tab.player);
    const other = await openTab(createDevice());
    await importInto(other, files[0]);
    expect([isWhole, ...(await standing(other))]).toEqual([false, 407, 900, 10]);
    expect(await importInto(tab, file)).toMatch(/database cannot be used/);
  });

  test('a database that never answers is given up after four seconds', async () => {
    jest.useFakeTimers();
    const work = transact(
      { indexedDB: { open: () => ({}) } },
      { name: 'any' },
      'readonly',
      async () => {},
    );
    jest.advanceTimersByTime(4000);
    await expect(work).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  test('and localStorage fills up too, replays make room for wins', async () => {
    device.quota = 20_000;
    const tab = await openTab(device, { fault: NO_ARCHIVE });
    for (const round of manyWins(60, 'r', { moves: ['1:100 '.repeat(99) + '1:100'] })) {
      tab.player.put(round);
      await idle();
    }
    expect(await countIn(await openTab(device, { fault: NO_ARCHIVE }))).toBe(65);
  });
});

describe('when IndexedDB is deleted at a count of 1,005,', () => {
  let tab, earlier;
  beforeEach(async () => {
    earlier = await exported(await tabWith([...manyWins(990), ...dailyWins(10)]));
    loseArchive(device);
    tab = await openTab(device);
  });

  test('the count, the record and the streak stand, here and in an export', async () => {
    const empty = await openTab(createDevice());
    await importInto(empty, await exported(tab));
    expect([await standing(tab), await standing(empty)]).toEqual(Array(2).fill([1005, 900, 10]));
  });

  test('100 other wins make 1,105, and an earlier export brings back the rounds and adds no win', async () => {
    await importInto(tab, await exported(await tabWith(manyWins(100, 'other'), createDevice())));
    expect((await planOf(tab, earlier)).count).toBe(1105);
    await importInto(tab, earlier);
    expect([await countIn(tab), (await historyOf(tab)).length]).toEqual([1105, 1100]);
  });

  test('an earlier export does not undo a reset', async () => {
    await reset(tab);
    await importInto(tab, earlier);
    expect(await countIn(tab)).toBe(5);
  });
});

describe('when localStorage alone is cleared,', () => {
  test('the count starts again, and the history, record, streak, settings, photo and saves come back', async () => {
    const before = await openTab(device);
    [...manyWins(2), ...dailyWins(3)].forEach(before.player.put);
    before.player.choose('setting', 'theme', 'dark');
    await savePhoto(before.player, 'data:image/jpeg;base64,AA');
    const table = await sit(before, slido, DEAL);
    table.play(SOLUTION.slice(0, 4));
    table.session.away(true);
    await idle();

    device.local.clear();
    const tab = await openTab(device);
    expect([...(await standing(tab)), (await historyOf(tab)).length]).toEqual([5, 900, 3, 6]);
    expect(settingIn(tab.player.facts.getState(), THEME)).toBe('dark');
    expect(await loadPhoto(tab.player)).toBe('data:image/jpeg;base64,AA');
    expect((await sit(tab, slido, { size: 3 })).offered()).toBe(table.round().id);
  });

  test('a win made before the archive could be read still counts', async () => {
    await tabWith(manyWins(5));
    device.local.clear();
    win(await openTab(device, { fault: NO_ARCHIVE }), 'new');
    await idle();
    expect(await countIn(await openTab(device))).toBe(6);
  });

  test('a tab that is open starts the count again too', async () => {
    const tab = await tabWith(manyWins(5));
    device.local.clear();
    win(tab, 'new');
    await idle();
    expect([await countIn(tab), (await historyOf(tab)).length]).toEqual([6, 6]);
  });
});

describe('when localStorage is full,', () => {
  test('the archive keeps each move and the win, and the journal takes them once there is room', async () => {
    const table = await sit(await tabWith([]), slido, DEAL);
    table.tab.fault = refusing(/^local.set/, 'QuotaExceededError');
    table.play(SOLUTION.slice(0, 5));
    await idle();
    expect((await visit(device, slido, table.round().id)).moves()).toBe(5);
    table.play(SOLUTION.slice(5));
    await idle();
    expect([await countIn(table.tab), [...table.tab.problems]]).toEqual([6, ['full']]);
    table.tab.fault = () => {};
    await table.tab.player.sync();
    expect([
      await countIn(await openTab(device, { fault: NO_ARCHIVE })),
      table.tab.problems.size,
    ]).toEqual([6, 0]);
  });

  test('a win takes the room of its own moves, even if the page closes at once', async () => {
    const table = await sit(await tabWith([]), slido, DEAL);
    table.play(SOLUTION.slice(0, -1));
    device.quota = [...device.local].flat().join('').length - 40;
    table.tab.fault = NO_ARCHIVE;
    table.play(SOLUTION.slice(-1));
    table.tab.fault = dyingAfter(0);
    expect(await countIn(await openTab(device))).toBe(6);
  });
});

test('a page that dies at any write of a round’s end leaves the round or its win', async () => {
  const found = new Set();
  for (let writes = 0, isDead = true; isDead; writes++) {
    device = createDevice();
    const table = await sit(await tabWith([]), slido, DEAL);
    table.play(SOLUTION.slice(0, -1));
    table.tab.fault = dyingAfter(writes);
    table.play(SOLUTION.slice(-1));
    await idle();
    isDead = table.tab.fault.isDead;
    const tab = await openTab(device);
    const { past, moves } = await sit(tab, slido, table.round().id);
    found.add(
      `${await countIn(tab)}, with ${SOLUTION.length - (past ? lengthOf(past.round) : moves())} to go`,
    );
  }
  expect([...found]).toEqual(['5, with 1 to go', '6, with 0 to go']);
});

test('a damaged fact is reported and set aside, and the archive’s copy takes its place', async () => {
  await tabWith(manyWins(3));
  const key = [...device.local.keys()].find((one) => one.endsWith('tally:wins'));
  device.local.set(key, '{"kind":"tal');
  const tab = await openTab(device);
  expect([await countIn(tab), [...tab.problems]]).toEqual([8, ['damaged']]);
  expect([...device.local.values()]).toContain('{"kind":"tal');
});

test('the keys of a later version are reported, and left as they are', async () => {
  device.local.set('arcado:4:anything', 'later');
  const tab = await tabWith(manyWins(1));
  expect([[...tab.problems], device.local.get('arcado:4:anything')]).toEqual([['newer'], 'later']);
});
