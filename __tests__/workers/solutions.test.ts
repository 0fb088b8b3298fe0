/** @jest-environment jsdom */
import { slido } from '@/lib/games/slido/classic';
import { slide, solvedTiles } from '@/lib/games/slido/tiles';
import { answerFor, useSolutions } from '@/lib/workers/solutions';
import { createQueue } from '@/lib/workers/queue';
import { solvePosition } from '@/lib/workers/solvePosition';
import { startWorker } from '@/lib/workers/startSolver';

jest.mock('@/lib/workers/startSolver', () => ({
  startWorker: async () => {
    const worker = {
      postMessage: (question) => mockAsked.push({ question, worker }),
      terminate: () => (worker.ended = true),
    };
    return worker;
  },
}));

const mockAsked = [];
const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const reply = ({ worker }, data) => (worker.onmessage({ data }), pass());
const known = (tiles) => answerFor(useSolutions.getState().paths, tiles);
const PROGRESS = { progress: { atLeast: 40, nodes: 1 } };

beforeEach(() => {
  jest.useFakeTimers();
  mockAsked.length = 0;
});

describe('the queue', () => {
  test('asks one question at a time, and skips one that was withdrawn', async () => {
    const [ask, heard] = [createQueue(startWorker), jest.fn()];
    ask('a', heard);
    ask('b', heard)();
    ask('c', heard);
    await pass();
    expect(mockAsked).toHaveLength(1);
    await reply(mockAsked[0], { moves: [] });
    expect(mockAsked.map(({ question }) => question)).toEqual(['a', 'c']);
    expect(heard.mock.calls).toEqual([[{ moves: [] }]]);
  });

  test.each([
    ['lets a short search finish', { moves: [] }, undefined],
    ['ends the worker of a long search', PROGRESS, true],
  ])('%s when it is withdrawn', async (_, data, ended) => {
    const [ask, heard] = [createQueue(startWorker), jest.fn()];
    const withdraw = ask('a', heard);
    await pass();
    withdraw();
    await reply(mockAsked[0], data);
    expect([mockAsked[0].worker.ended, heard.mock.calls]).toEqual([ended, []]);
  });

  test('says so when no worker starts', async () => {
    const heard = jest.fn();
    createQueue(() => Promise.reject(new Error()))('a', heard);
    await pass();
    expect(heard.mock.calls).toEqual([[null]]);
  });
});

describe('the cache', () => {
  test('answers every position along a known path, with no further search', async () => {
    const near = slide(solvedTiles(4), 'right');
    const far = slide(near, 'down');
    solvePosition(far, true);
    await pass();
    await reply(mockAsked[0], { moves: ['up', 'left'] });
    solvePosition(near, true);
    await pass();
    expect([known(near), mockAsked.length]).toEqual([{ moves: ['left'], proven: true }, 1]);
  });

  test('proves a 3×3 at once, with no worker', async () => {
    const tiles = slide(solvedTiles(3), 'down');
    solvePosition(tiles, true);
    expect(known(tiles)).toEqual({ moves: ['up'], proven: true });
    await pass();
    expect(mockAsked).toEqual([]);
  });

  test('has a quick answer found for a slow proof, which then replaces it', async () => {
    const tiles = slide(solvedTiles(4), 'down');
    solvePosition(tiles, true);
    await pass(249);
    expect(mockAsked.map(({ question }) => question.proven)).toEqual([true]);
    await pass(1);
    await reply(mockAsked[1], { moves: ['down', 'up', 'up'] });
    await reply(mockAsked[0], PROGRESS);
    expect([known(tiles).proven, useSolutions.getState().progress.atLeast]).toEqual([false, 40]);
    await reply(mockAsked[0], { moves: ['up'] });
    expect([known(tiles), useSolutions.getState().progress]).toEqual([
      { moves: ['up'], proven: true },
      null,
    ]);
  });

  test('improves a 5×5 answer while it is watched, and never calls it proven', async () => {
    const tiles = slide(solvedTiles(5), 'down');
    const stop = solvePosition(tiles, true);
    await pass();
    await reply(mockAsked[0], { moves: ['down', 'up', 'up'] });
    await reply(mockAsked[1], { moves: ['up'] });
    expect(known(tiles)).toEqual({ moves: ['up'], proven: false });
    expect(mockAsked.map(({ question }) => question.width)).toEqual([undefined, 3000, 30_000]);
    stop();
    await reply(mockAsked[2], { moves: [] });
    expect([known(tiles).moves, mockAsked.length]).toEqual([['up'], 3]);
  });

  test('keeps no answer to a question that was withdrawn', async () => {
    const { tiles } = slido.deal({ seed: 4, size: 4 });
    const stop = solvePosition(tiles, true);
    await pass();
    stop();
    await reply(mockAsked[0], { moves: [] });
    expect(known(tiles)).toBeUndefined();
  });
});

test('a hidden tab stops a long search, and takes it up again when it is shown', async () => {
  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    return pass();
  };
  let solveAfresh;
  await jest.isolateModulesAsync(async () => {
    solveAfresh = (await import('@/lib/workers/searches')).searchWhileInView;
  });
  const wanted = new AbortController();
  solveAfresh(slido.deal({ seed: 77, size: 4 }).tiles, true, wanted.signal);
  await pass();
  await setHidden(true);
  await reply(mockAsked[0], PROGRESS);
  await pass(5000);
  expect(mockAsked.map(({ worker }) => worker.ended)).toEqual([true]);
  await setHidden(false);
  expect(mockAsked[1].question.proven).toBe(true);
  wanted.abort();
});
