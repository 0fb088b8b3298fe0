/** @jest-environment jsdom */
import { lengthOf, stateOf } from '@/lib/engine/round';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/rules';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { tetroSurvival } from '@/lib/games/tetro/modern';
import { addDays, today } from '@/lib/stats/days';
import { fillBlanks, solveBreadthFirst } from '../support/bots';
import { roundAfter } from '../support/play';
import { emptyBrowser, openTab, visit } from '../support/tabs';

const DEAL = { seed: 7, size: 3 };
const SOLUTION = solveBreadthFirst(slido.deal(DEAL).tiles);
const SLIDO = { game: 'slido', level: 'classic', size: 3 };
const watch = async () => (await openTab()).markWatched(roundAfter(slido, DEAL, SOLUTION));

async function expectMarkedWin(tab, actions) {
  await tab.startTally();
  const before = tab.tally();
  const { outcome, again, beat } = tab.play(actions);
  expect([outcome, again, beat, tab.tally()]).toEqual(['won', true, undefined, before + 1]);
  expect(tab.recordFor(SLIDO, 'moves')).toBeUndefined();
}

beforeEach(emptyBrowser);

describe('a record', () => {
  test('is set by a first, unaided win, also on a deal that was only looked at', async () => {
    (await visit(slido, DEAL)).session.away(true);
    const tab = await visit(slido, DEAL);
    expect(tab.play(SOLUTION)).toMatchObject({ again: undefined, beat: SOLUTION.length });
    expect(tab.recordFor(SLIDO, 'moves')).toBe(SOLUTION.length);
  });

  test('is not set after Restart', async () => {
    await expectMarkedWin(await visit(slido, DEAL), [SOLUTION[0], 'restart', ...SOLUTION]);
  });

  test('is set by a round that was left and resumed', async () => {
    const first = await visit(slido, DEAL);
    first.play(SOLUTION.slice(0, 2));
    const other = await visit(slido, { seed: 1, size: 3 });
    other.play(['up', 'down']);
    await other.idle();
    expect(other.outcomes()).toEqual(['left']);
    expect((await visit(slido, first.round().id)).play(SOLUTION.slice(2)).beat).toBe(
      SOLUTION.length,
    );
  });

  test.each([
    ['a hint', async () => (await visit(slido, DEAL)).session.assist()],
    ['Solve', async () => (await visit(slido, DEAL)).play(['solve'])],
    ['a move', async () => (await visit(slido, DEAL)).play(SOLUTION.slice(0, 1))],
    ['watching a win', watch],
    ['typing its position', () => visit(slido, { size: 3, tiles: slido.deal(DEAL).tiles })],
    [
      'a hint and then another round',
      async () => {
        const tab = await visit(slido, DEAL);
        tab.session.assist();
        tab.session.next();
        tab.play(['up', 'down']);
      },
    ],
  ])('is not set after %s on that deal, though the win counts', async (_, meet) => {
    await meet();
    await expectMarkedWin(await visit(slido, DEAL), SOLUTION);
  });

  test.each([
    ['watched', watch],
    ['solved', async () => (await visit(slido, DEAL)).play(['solve'])],
  ])('is not set if the deal is %s in another tab meanwhile', async (_, meet) => {
    const tab = await visit(slido, DEAL);
    await meet();
    tab.reloadRecords();
    await expectMarkedWin(tab, SOLUTION);
  });

  test('is not set by a daily that was begun, watched and resumed', async () => {
    const daily = { ...DEAL, daily: today() };
    (await visit(slido, daily)).play(SOLUTION.slice(0, 1));
    await watch();
    await expectMarkedWin(await visit(slido, daily), SOLUTION.slice(1));
  });

  test('in endless is set on a deal that has been played before', async () => {
    const deal = { seed: 5, size: 8 };
    const swap = validSwaps(crushoEndless.deal(deal).board)[0];
    (await visit(crushoEndless, deal)).play([swap]);
    const tab = await visit(crushoEndless, deal);
    tab.play([swap, 'crush']);
    expect(tab.bests.all()).toEqual({ 'crusho-endless-8': stateOf(tab.round()).score });
  });

  test.each([
    ['none', undefined, undefined, (score) => score],
    ['the one before it', 10, undefined, () => 10],
    ['one that was set meanwhile', 10, 150, () => 150],
  ])('in a resumed survival beats %s, and not itself', async (_, before, meanwhile, beaten) => {
    if (before) (await openTab()).bests.put('tetro-survival', before);
    const first = await visit(tetroSurvival, { seed: 1 });
    first.play(['start', 'drop', 'drop', 'drop']);
    expect(first.bests.all()).toEqual({ 'tetro-survival': 104 });
    if (meanwhile) first.bests.put('tetro-survival', meanwhile);
    const second = await visit(tetroSurvival, first.round().id);
    second.session.pause(false);
    const { score, beat } = second.play(Array(20).fill('drop'));
    expect(beat).toBe(beaten(score));
  });
});

describe('a daily', () => {
  const daily = { seed: 1, daily: today() };
  const answer = fillBlanks(blankoPhrasebook.deal(daily));

  test('keeps its clock through a reload: 8 s and then 2 s make 10 s', async () => {
    const first = await visit(blankoPhrasebook, daily);
    first.clock.advance(8000);
    first.session.away(true);
    const second = await visit(blankoPhrasebook, daily);
    second.clock.advance(2000);
    expect(second.play(answer)).toMatchObject({ score: 10_000, beat: 10_000 });
  });

  test('won twice counts once, and keeps its first, honest result and moves', async () => {
    const first = await visit(blankoPhrasebook, daily);
    first.clock.advance(8000);
    const { round } = first.play(answer);
    const second = await visit(blankoPhrasebook, daily);
    expect(second.play(answer)).toMatchObject({ score: 0, again: true });
    await Promise.all([second.idle(), second.startTally()]);
    const past = await second.keeper.find(round);
    expect([second.tally(), past.result.score, past.round.steps[0].gap]).toEqual([6, 8000, 8000]);
  });

  test('of a past date is a win, but no part of a streak', async () => {
    const tab = await visit(blankoPhrasebook, { seed: 1, daily: addDays(today(), -1) });
    const result = tab.play(answer);
    expect([result.outcome, tab.runsOf([result])]).toEqual(['won', []]);
  });

  test('that another tab has finished can be tried again', async () => {
    const [slow, quick] = [
      await visit(blankoPhrasebook, daily),
      await visit(blankoPhrasebook, daily),
    ];
    const now = Date.now();
    jest.spyOn(Date, 'now').mockReturnValue(now);
    quick.play(answer);
    await quick.idle();
    slow.play(answer.slice(0, 1));
    expect((await visit(blankoPhrasebook, daily)).play(answer)).toMatchObject({ again: true });
  });
});

describe('of two tabs on one round,', () => {
  const BIG = { seed: 1, size: 5 };
  function wander(tab, moves) {
    for (let made = 0, tries = 0; made < moves; tries++)
      made += tab.session.act(tries % 2 ? 'up' : 'down');
  }

  test.each([
    ['closes', (tab) => tab.session.away(true)],
    ['starts another', (tab) => (tab.session.next(), wander(tab, 1))],
  ])('the one with 4 moves is told when the other makes 80 more and %s', async (_, leave) => {
    const a = await visit(slido, BIG);
    wander(a, 4);
    const b = await visit(slido, a.round().id);
    wander(b, 80);
    leave(b);
    await b.idle();
    a.reloadRecords();
    a.play(['up', 'down']);
    a.session.away(true);
    expect([a.session.store.getState().behind, lengthOf(a.round())]).toEqual([true, 4]);
    expect(lengthOf((await visit(slido, a.round().id)).round())).toBe(84);
  });

  test('one wins and the other moves: it is not offered for resuming', async () => {
    const a = await visit(slido, DEAL);
    a.play(SOLUTION.slice(0, 1));
    (await visit(slido, a.round().id)).play(SOLUTION.slice(1));
    expect(a.session.act(SOLUTION[1])).toBe(true);
    const tab = await visit(slido, { size: 3 });
    expect([tab.offered(), tab.outcomes()]).toEqual([undefined, ['won']]);
  });
});

test('starting a marathon after a reload leaves the saved one to be resumed, paused', async () => {
  const saved = await visit(tetroMarathon, { seed: 1 });
  saved.play(['start', 'left', 'drop', 'drop']);
  const reloaded = await visit(tetroMarathon, {});
  reloaded.play(['start']);
  reloaded.clock.advance(3000);

  const tab = await visit(tetroMarathon, {});
  tab.session.resume(tab.offered());
  expect(stateOf(tab.round())).toEqual(stateOf(saved.round()));
  expect(tab.session.store.getState().paused).toBe(true);
});
