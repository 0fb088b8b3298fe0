/** @jest-environment jsdom */
import { today } from '@/lib/clock';
import { stepsOf, winningRound } from '@/lib/engine/round';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { crushoEndless, dueAction } from '@/lib/games/crusho/rules';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { slido } from '@/lib/games/slido/classic';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { positionsAlong } from '@/lib/games/slido/tiles';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { tetroSprint, tetroSurvival } from '@/lib/games/tetro/modern';
import { firstTryAt } from '@/lib/session/tries';
import { addDays } from '@/lib/stats/days';
import { everyRecord } from '@/lib/stats/records';
import { fillBlanks, solveBreadthFirst } from '../support/bots';
import { createDevice, idle, openTab } from '../support/device';
import { roundAfter } from '../support/play';
import {
  countIn,
  exported,
  historyOf,
  importInto,
  manyWins,
  recordIn,
  roundsOf,
  sit,
  streakIn,
  visit,
  win,
} from '../support/player';

const DEAL = { seed: 7, size: 3 };
const { tiles } = slido.deal(DEAL);
const SOLUTION = solveBreadthFirst(tiles);
const SLIDO = { game: 'slido', level: 'classic', size: 3 };
const ENDLESS = { game: 'crusho', level: 'endless', size: 8 };

let device;
beforeEach(() => (device = createDevice()));

const watch = async () =>
  roundsOf(await openTab(device), slido).markWatched(roundAfter(slido, DEAL, SOLUTION));

async function expectMarkedWin(table, actions) {
  const before = await countIn(table.tab);
  expect(table.play(actions)).toMatchObject({ outcome: 'won', again: true });
  expect([await countIn(table.tab), recordIn(table.tab, SLIDO)]).toEqual([before + 1, undefined]);
}

function crush(table, swaps) {
  for (let made = 0; made < swaps; made++) {
    table.play([validSwaps(table.state().board)[0]]);
    while (dueAction(table.state())) table.play([dueAction(table.state())]);
  }
  return table.state().score;
}

describe('a record', () => {
  test('is set by a first, unaided win, also on a deal that was only looked at', async () => {
    (await visit(device, slido, DEAL)).session.away(true);
    const table = await visit(device, slido, DEAL);
    expect(table.play(SOLUTION).again).toBeUndefined();
    expect(recordIn(table.tab, SLIDO)).toBe(SOLUTION.length);
  });

  test('is new only if it beats another: a first round and a tie are not', async () => {
    const margins = [];
    for (const [seed, ms] of [
      [1, 3000],
      [2, 3000],
      [3, 2509],
      [4, 2501],
    ]) {
      const table = await visit(device, blankoClassic, { seed });
      table.clock.advance(ms);
      margins.push(table.marginOf(table.play(fillBlanks(table.state()))));
    }
    expect(margins).toEqual([undefined, undefined, 500, undefined]);
  });

  test('is not set after Restart', async () => {
    await expectMarkedWin(await visit(device, slido, DEAL), [SOLUTION[0], 'restart', ...SOLUTION]);
  });

  test('is set by a round that was left and resumed', async () => {
    const first = await visit(device, slido, DEAL);
    first.play(SOLUTION.slice(0, 2));
    (await visit(device, slido, { seed: 1, size: 3 })).play(['up', 'down']);
    const resumed = await visit(device, slido, first.round().id);
    resumed.play(SOLUTION.slice(2));
    expect(recordIn(resumed.tab, SLIDO)).toBe(SOLUTION.length);
  });

  test.each([
    ['a hint', async () => (await visit(device, slido, DEAL)).session.assist()],
    ['Solve', async () => (await visit(device, slido, DEAL)).play(['solve'])],
    ['a move', async () => (await visit(device, slido, DEAL)).play(SOLUTION.slice(0, 1))],
    ['watching a win', watch],
    ['typing its position', () => visit(device, slido, { size: 3, tiles })],
  ])(
    'is not set after %s on that deal, however long ago, though the win counts',
    async (_, meet) => {
      await meet();
      const between = await openTab(device);
      manyWins(60, 'r', { at: Date.now() + 1000 }).forEach(between.player.put);
      for (let seed = 100; seed < 160; seed++)
        roundsOf(between, slido).markWatched(roundAfter(slido, { seed, size: 3 }, []));
      await expectMarkedWin(await visit(device, slido, DEAL), SOLUTION);
    },
  );

  test('is not set by a resumed round whose deal was watched meanwhile, however long ago', async () => {
    (await visit(device, slido, DEAL)).play(SOLUTION.slice(0, 1));
    await watch();
    const table = await visit(device, slido, { size: 3 });
    for (let seed = 100; seed < 160; seed++)
      table.tab.player.put({ kind: 'seen', id: `deal#${seed}`, at: Date.now() + 1000 });
    await idle();
    table.session.resume(table.offered());
    await idle();
    await expectMarkedWin(table, SOLUTION.slice(1));
  });

  test.each([
    ['watched', watch],
    ['solved', async () => (await visit(device, slido, DEAL)).play(['solve'])],
  ])('is not set if the deal is %s in another tab meanwhile', async (_, meet) => {
    const table = await visit(device, slido, DEAL);
    await meet();
    await expectMarkedWin(table, SOLUTION);
  });

  test.each([
    [
      'Solve in the classic level',
      () => visit(device, slido, DEAL).then(({ play }) => play(['solve'])),
    ],
    ['typing the position', () => visit(device, slido, { size: 3, tiles })],
  ])('is not set in speed after %s', async (_, meet) => {
    await meet();
    const cells = positionsAlong(tiles, SOLUTION)
      .slice(1)
      .map((after) => after.indexOf(0));
    expect((await visit(device, slidoSpeed, DEAL)).play(cells)).toMatchObject({
      outcome: 'won',
      again: true,
    });
  });

  test('is shared between levels only where a seed deals them the same position', () => {
    const firstPieces = (game) => roundAfter(game, { seed: 3 }, []).start.queue;
    expect([tetroSprint, tetroSurvival].map(firstPieces)).toEqual(
      Array(2).fill(firstPieces(tetroMarathon)),
    );
    expect(crushoChallenge.deal(DEAL).board).toEqual(crushoEndless.deal(DEAL).board);
    expect(slidoSpeed.deal(DEAL).tiles).toEqual(tiles);
  });

  test('is one, when a 1.30 s meets another device’s later 1.73 s and 1.64 s', async () => {
    const [a, b] = [await openTab(device), await openTab(createDevice())];
    win(a, 'a', { score: 1300, at: 1000 });
    win(b, 'b', { score: 1730, at: 2000 });
    win(b, 'c', { score: 1640, at: 3000 });
    await importInto(b, await exported(a));
    await importInto(a, await exported(b));
    for (const tab of [a, b])
      expect([...everyRecord(await historyOf(tab))].map(({ score }) => score)).toEqual([1300]);
  });
});

describe('help', () => {
  test('makes a win assisted, with one star, also if it was had in another tab', async () => {
    const winner = await visit(device, slido, DEAL);
    winner.play(SOLUTION.slice(0, 1));
    (await visit(device, slido, winner.round().id)).session.assist();
    expect(winner.play(SOLUTION.slice(1))).toMatchObject({
      outcome: 'won',
      assisted: true,
      stars: 1,
    });
  });

  test('is had by typing in a position of the round in play, but not by having typed it long before', async () => {
    const midway = { size: 3, tiles: positionsAlong(tiles, SOLUTION)[1] };
    const table = await visit(device, slido, DEAL);
    table.play(SOLUTION.slice(0, 1));
    await visit(device, slido, midway);
    table.tab.player.reload();
    expect(table.play(SOLUTION.slice(1)).assisted).toBe(true);

    device = createDevice();
    await visit(device, slido, midway);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
    expect((await visit(device, slido, DEAL)).play(SOLUTION).assisted).toBeUndefined();
  });

  describe('on the trail', () => {
    const STAGE = { stage: 1 };
    const line = crushoTrail.winningLine({ seed: 0, ...STAGE });
    const winStage = async () => (await visit(device, crushoTrail, STAGE)).play(line);

    test.each([
      ['Watch a win', ({ session, round }) => session.watch({ round: winningRound(round()) })],
      ['Show Move before a reload', ({ session }) => session.assist()],
    ])('%s counts against the next try, and no later one', async (_, help) => {
      const unaided = await winStage();
      help(await visit(device, crushoTrail, STAGE));
      expect(await winStage()).toMatchObject({ outcome: 'won', assisted: true, stars: 1 });
      expect(await winStage()).toMatchObject({
        assisted: undefined,
        again: undefined,
        stars: unaided.stars,
      });
    });

    test('a review of the player’s own round is no help', async () => {
      const { session, round } = await visit(device, crushoTrail, STAGE);
      session.watch({ round: round(), own: true });
      expect((await winStage()).assisted).toBeUndefined();
    });
  });
});

describe('an endless best', () => {
  test('rises with the score, on a deal played before too, until an undo', async () => {
    crush(await visit(device, crushoEndless, { seed: 5, size: 8 }), 1);
    const table = await visit(device, crushoEndless, { seed: 5, size: 8 });
    const score = crush(table, 2);
    table.session.undo();
    crush(table, 3);
    table.session.next();
    expect(recordIn(table.tab, ENDLESS)).toBe(score);
    expect(table.session.store.getState().last.result).toMatchObject({
      outcome: 'ended',
      assisted: true,
    });
  });

  test('in one tab keeps a lower score in another from being a new record', async () => {
    win(await openTab(device), 'old', { ...ENDLESS, outcome: 'ended', score: 1, best: 1 });
    const [high, low] = [
      await visit(device, crushoEndless, { size: 8 }),
      await visit(device, crushoEndless, { seed: 5, size: 8 }),
    ];
    crush(high, 8);
    crush(low, 1);
    low.session.next();
    expect(low.marginOf(low.session.store.getState().last.result)).toBeUndefined();
  });

  test('of a resumed survival beats the one before it, and not itself', async () => {
    const survival = { game: 'tetro', level: 'survival' };
    win(await openTab(device), 'old', { ...survival, outcome: 'ended', score: 10, best: 10 });
    const first = await visit(device, tetroSurvival, { seed: 1 });
    first.play(['start', 'drop', 'drop', 'drop']);
    expect(recordIn(first.tab, survival)).toBe(104);
    const second = await visit(device, tetroSurvival, first.round().id);
    second.session.pause(false);
    const result = second.play(Array(20).fill('drop'));
    expect(second.marginOf(result)).toBe(result.score - 10);
  });
});

describe('where time is the score,', () => {
  const daily = { seed: 1, daily: today() };
  const answer = fillBlanks(blankoPhrasebook.deal(daily));
  const openDaily = (opening) => visit(device, blankoPhrasebook, daily, opening);

  test('a deal from a link that was studied, and opened again, is played again', async () => {
    (await visit(device, blankoPhrasebook, { seed: 1 })).clock.advance(13_000);
    expect((await visit(device, blankoPhrasebook, { seed: 1 })).play(answer).again).toBe(true);
  });

  test('a daily keeps its clock through a reload: 8 s and then 2 s make 10 s', async () => {
    const first = await openDaily();
    first.clock.advance(8000);
    first.session.away(true);
    const second = await openDaily();
    second.clock.advance(2000);
    expect(second.play(answer)).toMatchObject({ score: 10_000, again: undefined });
  });

  test('a daily that is studied in one window for 13 s, and answered in another in 2 s, took 15 s', async () => {
    const studied = await openDaily();
    studied.clock.advance(13_000);
    const answered = await openDaily();
    studied.tab.player.reload();
    answered.tab.player.reload();
    answered.clock.advance(2000);
    expect(answered.play(answer).score).toBe(15_000);
    expect(studied.session.store.getState()).toMatchObject({ behind: true, concealed: true });
  });

  test('a stopped clock hides the deal, and in no other level', async () => {
    const isHidden = ({ session }) => session.store.getState().concealed;
    const blanko = await visit(device, blankoClassic, { seed: 1 });
    const result = blanko.play(fillBlanks(blanko.state()));
    blanko.session.next();
    expect(isHidden(blanko)).toBe(false);
    blanko.session.showCard({ result, round: null });
    const tetros = [await visit(device, tetroClassic, {}), await visit(device, tetroMarathon, {})];
    for (const { session } of tetros) {
      session.act('start');
      session.pause(true);
    }
    expect([blanko, ...tetros].map(isHidden)).toEqual([true, true, false]);
  });

  test('a daily won twice counts once, and opens on its first, honest try', async () => {
    const first = await openDaily();
    first.clock.advance(8000);
    first.play(answer);
    const second = await openDaily({ afresh: true });
    expect(second.play(answer)).toMatchObject({ score: 0, again: true });
    const { past } = await openDaily();
    expect([await countIn(second.tab), past.result.score, stepsOf(past.round)[0].gap]).toEqual([
      6, 8000, 8000,
    ]);
  });

  test.each([
    [
      'a second try that was left',
      async () => (await openDaily({ afresh: true })).play(answer.slice(0, 1)),
    ],
    [
      'the import of a half-played copy',
      async () => {
        const there = await visit(createDevice(), blankoPhrasebook, daily);
        there.play(answer.slice(0, 2));
        await importInto(await openTab(device), await exported(there.tab));
      },
    ],
  ])('a won daily is not hidden by %s', async (_, later) => {
    const { id } = (await openDaily()).play(answer);
    await later();
    const tab = await openTab(device);
    for (const wanted of [daily, id, `daily-blanko-${today()}`])
      expect((await sit(tab, blankoPhrasebook, wanted)).past.result).toMatchObject({
        id,
        outcome: 'won',
      });
    expect((await historyOf(tab)).map(({ outcome }) => outcome).sort()).toEqual([
      'unfinished',
      'won',
    ]);
  });

  test('a daily of a past date is a win, but no part of a streak', async () => {
    const table = await visit(device, blankoPhrasebook, { seed: 1, daily: addDays(today(), -1) });
    table.play(answer);
    expect([await countIn(table.tab), streakIn(table.tab)]).toEqual([6, 0]);
  });
});

describe('a race', () => {
  const rival = roundAfter(slido, DEAL, SOLUTION);

  test('is still a race when it is resumed, and when its card is opened again', async () => {
    const raced = await visit(device, slido, DEAL, { rival });
    raced.play(SOLUTION.slice(0, 4));
    const resumed = await visit(device, slido, { size: 3 });
    resumed.session.resume(resumed.offered());
    expect(stepsOf(resumed.session.store.getState().rival)).toEqual(stepsOf(rival));
    const { id } = resumed.play(SOLUTION.slice(4));
    await idle();
    expect(stepsOf((await visit(device, slido, id)).past.rival)).toEqual(stepsOf(rival));
  });

  test('compares the first try, whether a later one is worse or better', async () => {
    const detour = [
      SOLUTION[0],
      { up: 'down', down: 'up', left: 'right', right: 'left' }[SOLUTION[0]],
    ];
    for (const detours of [1, 2, 0])
      (await visit(device, slido, DEAL)).play([...Array(detours).fill(detour).flat(), ...SOLUTION]);
    const { player } = await openTab(device);
    expect(firstTryAt(player.facts.getState(), rival).score).toBe(SOLUTION.length + 2);
  });
});
