/** @jest-environment jsdom */
import fc from 'fast-check';
import { today } from '@/lib/clock';
import { range } from '@/lib/engine/grid';
import { stepsOf } from '@/lib/engine/round';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { slido } from '@/lib/games/slido/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { useNotices } from '@/lib/page/notices';
import { pagesOf } from '@/lib/player/savedRound';
import { solveBreadthFirst } from '../support/bots';
import { createDevice, idle, openTab } from '../support/device';
import { checkAsync } from '../support/play';
import { countIn, historyOf, sit, visit } from '../support/player';

const SOLUTION = solveBreadthFirst(slido.deal({ seed: 1 }).tiles);

let device;
beforeEach(() => (device = createDevice()));

const visitSlido = (size = 3) => visit(device, slido, { seed: 1, size });
const outcomes = async () => (await historyOf(await openTab(device))).map(({ outcome }) => outcome);
const storedRound = () => [...device.local].find(([key]) => key.includes('::round:'));

function wander(table, moves, ways = ['up', 'down']) {
  for (let made = 0, tries = 0; made < moves; tries++) made += table.session.act(ways[tries % 2]);
}

test('Resume offers the latest round of a size, and the history keeps the one before', async () => {
  const first = await visitSlido();
  first.session.assist();
  first.play([SOLUTION[0]]);
  expect((await visitSlido(4)).offered()).toBeUndefined();

  const again = await visitSlido();
  again.session.resume(again.offered());
  expect(again.round()).toMatchObject({
    id: first.round().id,
    assisted: true,
    timeline: first.round().timeline,
  });
  again.session.next();
  expect(again.offered()).toBe(first.round().id);
  again.play(['up', 'down', 'solve']);
  expect([(await visitSlido()).offered(), await outcomes()]).toEqual([
    undefined,
    ['unfinished', 'lost'],
  ]);
  expect((await visit(device, slido, first.round().id)).moves()).toBe(1);
});

test('Resume offers the latest round although the clock has been set back by years', async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2036, 0));
  (await visitSlido()).play(['solve']);
  now.mockReturnValue(Date.UTC(2026, 0));
  const latest = await visit(device, slido, { size: 3 });
  wander(latest, 2);
  expect((await visitSlido()).offered()).toBe(latest.round().id);
});

test('a round whose moves were all undone is neither offered nor listed', async () => {
  const table = await visitSlido();
  table.play([SOLUTION[0]]);
  table.session.undo();
  expect([(await visitSlido()).offered(), await outcomes()]).toEqual([undefined, []]);
});

test('starting a marathon after a reload leaves the saved one to be resumed, paused', async () => {
  const saved = await visit(device, tetroMarathon, { seed: 1 });
  saved.play(['start', 'left', 'drop', 'drop']);
  const reloaded = await visit(device, tetroMarathon, {});
  reloaded.play(['start']);
  reloaded.clock.advance(3000);

  const table = await visit(device, tetroMarathon, {});
  table.session.resume(table.offered());
  expect([table.state(), table.session.store.getState().paused]).toEqual([saved.state(), true]);
});

test('a daily that has lain for a week resumes from the archive, as late', async () => {
  const daily = { seed: 1, size: 3, daily: today() };
  (await visit(device, slido, daily)).play(SOLUTION.slice(0, 2));
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 86_400_000);
  await openTab(device);
  expect(storedRound()[1]).not.toContain('moves');
  const result = (await visit(device, slido, daily)).play(SOLUTION.slice(2));
  expect(result).toMatchObject({ outcome: 'won', again: undefined, late: true });
});

describe('of two tabs on one round,', () => {
  test.each([
    ['closes', ({ session }) => session.away(true)],
    ['starts another', (table) => (table.session.next(), wander(table, 1))],
  ])('the one with 4 moves is told when the other makes 80 more and %s', async (_, leave) => {
    const a = await visitSlido(5);
    wander(a, 4);
    const b = await visit(device, slido, a.round().id);
    wander(b, 80);
    leave(b);
    await idle();
    a.play(['up', 'down']);
    a.session.away(true);
    expect([a.session.store.getState().behind, a.moves()]).toEqual([true, 4]);
    expect((await visit(device, slido, a.round().id)).moves()).toBe(84);
  });

  test('one wins and the other moves: it counts once, and is not offered for resuming', async () => {
    const a = await visitSlido();
    a.play(SOLUTION.slice(0, 1));
    (await visit(device, slido, a.round().id)).play(SOLUTION.slice(1));
    a.play(SOLUTION.slice(1));
    const table = await visit(device, slido, { size: 3 });
    expect([table.offered(), await outcomes(), await countIn(table.tab)]).toEqual([
      undefined,
      ['won'],
      6,
    ]);
  });
});

describe('a long round', () => {
  test('is saved in pages, which a move leaves alone and an undo can reopen', async () => {
    const table = await visitSlido(5);
    wander(table, 301);
    const written = jest.spyOn(device.local, 'set');
    wander(table, 1);
    expect(written.mock.calls.flat().join('').length).toBeLessThan(400);
    range(110).forEach(table.session.undo);
    wander(table, 20, ['left', 'right']);

    const again = await visit(device, slido, table.round().id);
    expect(stepsOf(again.round())).toEqual(stepsOf(table.round()));
    again.play(['solve']);
    await idle();
    expect([...device.local.keys()].filter((key) => key.includes('page:'))).toEqual([]);
  });

  test('goes on past 100,000 actions, with a notice, and its last save stays', async () => {
    const table = await visitSlido();
    table.play([SOLUTION[0]]);
    const { player } = table.tab;
    const actions = range(100_000).map((index) => slido.actions.encode(SOLUTION[0]) ^ (index % 2));
    const long = {
      ...player.all('round')[0],
      reach: 100_000,
      moves: pagesOf({ actions, gaps: [] }),
    };
    player.put(long);
    const resumed = await sit(table.tab, slido, long.id);
    expect(resumed.session.act(SOLUTION[0])).toBe(true);
    expect([useNotices.getState(), player.all('round')]).toEqual([{ long: 'open' }, [long]]);
  });
});

test('a round saved by newer rules says so, and is left as it is', async () => {
  (await visitSlido()).play([SOLUTION[0]]);
  const [key, text] = storedRound();
  device.local.set(key, text.replace('"rules":1', '"rules":2'));
  const table = await visitSlido();
  table.session.resume(table.offered());
  expect(table.session.store.getState().note).toMatch(
    /cannot be resumed.* newer version of the rules/,
  );
  expect(device.local.get(key)).toContain('"rules":2');
});

test('any stored round is resumed or reported, and one that cannot be read is left as it is', async () => {
  (await visitSlido()).play([SOLUTION[0]]);
  const [key, sound] = storedRound();
  const wrong = fc.oneof(fc.jsonValue(), fc.integer({ min: 1, max: 9 }), fc.constant(['7:1']));
  const texts = fc.oneof(
    fc.string(),
    fc.nat(sound.length - 1).map((length) => sound.slice(0, length)),
    fc
      .tuple(fc.constantFrom('rules', 'seed', 'pages', 'id', 'size'), wrong)
      .map(([field, value]) => JSON.stringify({ ...JSON.parse(sound), [field]: value })),
  );
  await checkAsync(
    fc.asyncProperty(texts, async (text) => {
      const damaged = createDevice();
      damaged.local.set(key, text);
      const tab = await openTab(damaged);
      const found = await sit(tab, slido, JSON.parse(sound).id);
      if (tab.problems.has('damaged')) expect(damaged.local.get(key)).toBe(text);
      else expect(found.problem ?? `${found.moves()} move`).toMatch(/cannot be resumed|1 move/);
    }),
    60,
  );
});

describe('phrases', () => {
  async function dealt(count, game) {
    const { session, round } = await visit(device, game, {});
    return range(count).map((index) => (index > 0 && session.next(), round().start.phrase));
  }

  test('do not repeat until all have been seen, across visits, and then come in another order', async () => {
    const cycles = [[], []];
    for (const cycle of cycles)
      for (let visits = 0; visits < 2; visits++)
        cycle.push(...(await dealt(210, blankoPhrasebook)));
    expect(cycles.map((cycle) => new Set(cycle).size)).toEqual([420, 420]);
    expect(cycles[1]).not.toEqual(cycles[0]);
    expect(cycles[1][0]).not.toBe(cycles[0][419]);
  });

  test('change with each round, although another tab has dealt meanwhile', async () => {
    const [table, other] = [
      await visit(device, blankoClassic, {}),
      await visit(device, blankoClassic, {}),
    ];
    for (let tries = 0; tries < 40; tries++) {
      const before = table.round().start.phrase;
      other.session.next();
      table.session.next();
      expect(table.round().start.phrase).not.toBe(before);
    }
  });
});
