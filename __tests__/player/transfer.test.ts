/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { whatIsAdded, whatIsLeft, whoseFile } from '@/components/settings/importWords';
import { range } from '@/lib/engine/grid';
import { stepsOf } from '@/lib/engine/round';
import { slido } from '@/lib/games/slido/classic';
import { settingIn, THEME } from '@/lib/player/settings';
import { exportPlayer } from '@/lib/player/transfer/exporting';
import * as limits from '@/lib/player/transfer/limits';
import { readExport } from '@/lib/player/transfer/reading';
import first from '../fixtures/export-v1.json';
import { solveBreadthFirst } from '../support/bots';
import {
  answerScoreWith,
  createDevice,
  dyingAfter,
  idle,
  openTab,
  refusing,
} from '../support/device';
import { checkAsync } from '../support/play';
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
  textOf,
  visit,
  win,
} from '../support/player';

jest.mock('@/lib/player/transfer/limits', () => ({
  __esModule: true,
  ...jest.requireActual('@/lib/player/transfer/limits'),
}));

const SOLUTION = solveBreadthFirst(slido.deal({ seed: 1 }).tiles);
const newTab = () => openTab(createDevice());
const themeIn = ({ player }) => settingIn(player.facts.getState(), THEME);
const fileOf = (facts) => ({ app: 'arcado', version: 3, facts });

async function tabWithAWin() {
  answerScoreWith('{"score":20}');
  const tab = await newTab();
  await reset(tab);
  win(tab, 'mine');
  tab.player.choose('setting', 'theme', 'light');
  await idle();
  return tab;
}

describe('an import', () => {
  test('into an empty browser restores everything, and done twice changes nothing', async () => {
    const tab = await tabWithAWin();
    const { id } = (await sit(tab, slido, { seed: 1, size: 3 })).play(SOLUTION);
    const begun = await sit(tab, slido, { seed: 1, size: 5 });
    begun.play(range(260).map((index) => (index % 2 ? 'up' : 'down')));
    const file = await exported(tab);

    answerScoreWith('{"score":99}');
    const other = await newTab();
    await importInto(other, file);
    expect(JSON.parse(await textOf(await exported(other)))).toEqual(JSON.parse(await textOf(file)));
    expect((await planOf(other, file)).changesNothing).toBe(true);
    const table = await sit(other, slido, { size: 5 });
    table.session.resume(table.offered());
    expect(stepsOf(table.round())).toEqual(stepsOf(begun.round()));
    expect(stepsOf((await sit(other, slido, id)).past.round)).toHaveLength(SOLUTION.length);
  });

  test('says what it will add, what it will leave and the count, and then does that', async () => {
    const tab = await tabWithAWin();
    const before = new Map(tab.device.local);
    const plan = await planOf(tab, first);
    expect(whatIsAdded(plan)).toEqual(['5 results', '1 unfinished round', '1 setting']);
    expect(whatIsLeft(plan, 0)).toEqual(['Theme: Light stays, as you chose it here']);
    expect([plan.count, tab.device.local]).toEqual([23, before]);
    await plan.run();
    expect([await countIn(tab), themeIn(tab)]).toEqual([23, 'light']);
  });

  test('says whose file it is', async () => {
    const { files } = await exportPlayer((await newTab()).player, 'Sam');
    expect(whoseFile((await readExport(files[0])).value.name, 'Alex')).toBe(
      'This is Sam’s file. It will be merged into Alex’s data.',
    );
  });

  test('takes a round off Resume if another browser finished it long ago', async () => {
    const here = await visit(createDevice(), slido, { seed: 1, size: 3 });
    here.play(SOLUTION.slice(0, 1));
    const [finished, ...others] = manyWins(80, 'r', { game: 'slido', size: 3 });
    await importInto(
      here.tab,
      fileOf([{ ...finished, id: here.round().id, score: 9999, at: 1 }, ...others]),
    );
    expect((await visit(here.tab.device, slido, { size: 3 })).offered()).toBeUndefined();
  });

  test('keeps the result of a game that this release lacks', async () => {
    const tab = await newTab();
    await importInto(tab, fileOf(manyWins(1, 'r', { game: 'constructor' })));
    expect(await countIn(tab)).toBe(6);
  });

  test('reports its progress', async () => {
    const shares = [];
    await (await planOf(await newTab(), fileOf(manyWins(999)))).run((share) => shares.push(share));
    expect(shares).toEqual([0.5, 1]);
  });

  test('that does not fit changes nothing', async () => {
    const tab = await tabWithAWin();
    const plan = await planOf(tab, fileOf(manyWins(200)));
    let puts = 0;
    tab.fault = (call) =>
      call === 'archive.put' && ++puts > 100 && refusing(/./, 'QuotaExceededError')(call);
    expect(await plan.run()).toMatch(/no room/);
    const next = await openTab(tab.device);
    expect([await countIn(next), (await historyOf(next)).length, tab.problems.size]).toEqual([
      21, 1, 0,
    ]);
  });

  test('that is cut off at any write has added all of its file or none', async () => {
    const file = fileOf([
      ...manyWins(4),
      { kind: 'setting', id: 'theme', value: 'dark', edits: 1 },
    ]);
    const found = new Set();
    for (let writes = 0, isDead = true; isDead; writes++) {
      const tab = await newTab();
      const plan = await planOf(tab, file);
      tab.fault = dyingAfter(writes);
      await plan.run();
      isDead = tab.fault.isDead;
      const next = await openTab(tab.device);
      found.add(
        `${await countIn(next)} ${(await historyOf(next)).length} ${recordIn(next)} ${themeIn(next)}`,
      );
    }
    expect([...found]).toEqual(['5 0 undefined light', '9 4 900 dark']);
  });
});

test('an export too large for one import comes in parts, which are taken in any order', async () => {
  jest.replaceProperty(limits, 'MOST_RESULTS', 20);
  jest.replaceProperty(limits, 'MOST_BYTES', 3000);
  const tab = await newTab();
  manyWins(40).forEach(tab.player.put);
  await reset(tab);
  manyWins(20, 'later').forEach(tab.player.put);
  const { files } = await exportPlayer(tab.player);
  expect(files.length).toBeGreaterThan(3);
  for (const parts of [files, files.toReversed()]) {
    const other = await newTab();
    for (const part of parts) await importInto(other, part);
    expect([await countIn(other), (await historyOf(other)).length]).toEqual([25, 60]);
  }
});

describe.each([1, 3])('a file of version %i', (version) => {
  const text = readFileSync(`__tests__/fixtures/export-v${version}.json`, 'utf8');
  const file = JSON.parse(text);
  const list = version === 1 ? 'results' : 'facts';
  const read = (bytes) => readExport(new Blob([bytes]));
  const changed = (fields) => Buffer.from(JSON.stringify({ ...file, ...fields }));

  test.each([
    ['with a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    [
      'reformatted',
      Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(file).reverse()), null, '\t')),
    ],
  ])('saved %s reads the same', async (_, bytes) => {
    expect(await read(bytes)).toEqual({ value: { ...(await read(text)).value, damaged: 0 } });
  });

  test('loses only the entry that is damaged', async () => {
    const entries = file[list].map((entry, place) =>
      place === 2 ? { ...entry, score: '7' } : entry,
    );
    const [whole, { facts, damaged }] = [
      (await read(text)).value,
      (await read(changed({ [list]: entries }))).value,
    ];
    expect([facts.length, damaged]).toEqual([whole.facts.length - 1, 1]);
  });

  test.each([
    [Buffer.from(''), /empty/],
    [Buffer.from('{"score":5}'), /not an Arcado export/],
    [Buffer.from(text.slice(0, 90)), /cut short/],
    [changed({ version: 4 }), /newer version/],
    [changed({ [list]: null }), new RegExp(`“${list}” is missing or damaged`)],
    [changed({ [list]: Array(200_001).fill(0) }), /200,000 results/],
  ])('is refused with cause %#', async (bytes, cause) => {
    expect((await read(bytes)).problem).toMatch(cause);
  });

  test('reports its progress while it is read', async () => {
    const shares = [];
    await readExport(new Blob([changed({ [list]: Array(10_000).fill(file[list][0]) })]), (share) =>
      shares.push(share),
    );
    expect(shares).toEqual([0.5, 1]);
  });

  test('gives facts or a reason, whatever its bytes', () => {
    const inputs = fc.oneof(
      fc.uint8Array(),
      fc.nat(text.length).map((length) => Buffer.from(text.slice(0, length))),
      fc.dictionary(fc.constantFrom(...Object.keys(file)), fc.jsonValue()).map(changed),
    );
    return checkAsync(
      fc.asyncProperty(inputs, async (bytes) => {
        const { value, problem } = await read(bytes);
        if (value) expect(value.facts).toBeInstanceOf(Array);
        else expect(problem).toMatch(/^That/);
      }),
      250,
    );
  });
});

test('a file cannot set a setting to what it cannot be, add a player, or count a win twice', async () => {
  const facts = [
    { kind: 'setting', id: 'theme', value: 'pink', edits: 1 },
    { kind: 'player', id: 'sam', value: 'Sam', edits: 1 },
    { kind: 'tally', id: 'wins', start: 5, resets: 0, counted: 'A'.repeat(16), cleared: '' },
  ];
  expect((await readExport(new Blob([JSON.stringify(fileOf(facts))]))).value).toEqual({
    facts: [],
    damaged: 3,
  });
});

test('a file over 100 MB is refused unread', async () => {
  expect((await readExport({ size: 100 * 2 ** 20 + 1 })).problem).toMatch(/100 MB/);
});
