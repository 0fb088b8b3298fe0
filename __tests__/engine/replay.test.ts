import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { pack } from '@/lib/engine/packing';
import { randomFromSeed } from '@/lib/engine/random';
import { readReplay, writeReplay, writeResult } from '@/lib/engine/replay';
import { play, playAll, startRound, stateOf, timeOf } from '@/lib/engine/round';
import { slido } from '@/lib/games/slido/rules';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroSprint } from '@/lib/games/tetro/modern';
import { playClassicTetro, playDeepTetro } from '../support/bots';
import { LEVELS } from '../support/levels';
import { checkAsync, roundAfter } from '../support/play';

const read = (game, text) => readReplay(game, new URLSearchParams(text));
const SITE = 'https://example-arcade.github.io/arcado/slido/#';

function wander(moves) {
  const random = randomFromSeed(1);
  let round = startRound(slido, { seed: 2 ** 32 - 1, size: 5 }, 'test');
  while (round.steps.length < moves) round = play(round, DIRECTIONS[random.below(4)], 0) ?? round;
  return play(round, 'solve', 0);
}

test('a Slido replay of 200 moves fits in 300 characters and ends on the same board', async () => {
  const round = wander(200);
  const text = await writeReplay(round);
  expect((SITE + text).length).toBeLessThan(300);
  expect(stateOf((await read(slido, `${text}).`)).value)).toEqual(stateOf(round));
});

test('a Tetro replay keeps its pace', async () => {
  const round = playClassicTetro(1).reduce(
    (now, action, index) => play(now, action, index * 7),
    startRound(tetroClassic, { seed: 1 }, 'test'),
  );
  const { steps } = (await read(tetroClassic, await writeReplay(round))).value;
  expect(steps.map(({ gap }) => gap)).toEqual(
    round.steps.map(({ gap }) => Math.round(gap / 10) * 10),
  );
});

/** The same moves at a person's uneven pace. */
function paced({ game, deal, steps }, slowest) {
  const random = randomFromSeed(2);
  const moves = steps.map(({ action }) => ({ action, gap: 40 + random.below(slowest) }));
  return playAll(startRound(game, deal, 'test'), moves);
}

test.each([
  ['Slido round of 200 moves', () => paced(wander(200), 3000), 700],
  [
    'sprint, with a fall or a slip between all its moves,',
    () => {
      const actions = playDeepTetro(tetroSprint, 1).flatMap((action) =>
        action === 'drop' ? ['down', 1, 'down', 1, 1, 'drop'] : action,
      );
      return paced(roundAfter(tetroSprint, { seed: 1 }, actions), 500);
    },
    4000,
  ],
])('a %s makes a short link, which keeps every hundredth', async (_, make, longest) => {
  const round = make();
  const text = await writeResult(round);
  const { value } = await read(round.game, text);
  expect((SITE + text).length).toBeLessThan(longest);
  expect(stateOf(value)).toEqual(stateOf(round));
  expect(timeOf(value)).toBe(Math.floor(timeOf(round) / 10) * 10);
});

test.each([writeReplay, writeResult])('a link cut short anywhere is refused', async (write) => {
  const text = await write(wander(30));
  for (const length of range(text.length))
    expect(await read(slido, text.slice(0, length))).toEqual({ problem: expect.any(String) });
});

test.each([
  ['v=3.1&seed=1', [5], /newer version of Arcado/],
  ['v=2.1&seed=1', [5], /cut short/],
  ['v=1.2&seed=1', [5], /newer version of the rules/],
  ['v=1.1&seed=x', [5], /whole number/],
  ['v=1.1&seed=1', [5, 0], /move 2 is not a legal one/],
  ['v=1.1&seed=1', [9], /move 1 is not a legal one/],
  ['v=1.1&seed=1', Array(100_001).fill(0), /100,000 actions/],
  ['v=1.1&seed=1', Array(5_000_000).fill(0), /100,000 actions/],
  ['top', [5], /not a replay/],
])('refusal %# names its cause', async (start, actions, cause) => {
  expect((await read(slido, `${start}&moves=${await pack(actions)}`)).problem).toMatch(cause);
});

test('a round that has not ended is no replay', async () => {
  const text = await writeReplay(roundAfter(slido, { seed: 1 }, ['up', 'down']));
  expect((await read(slido, text)).problem).toMatch(/cut short/);
});

test.each(LEVELS)('$name reads any link as a round or a reason', ({ game }) => {
  const moves = fc.oneof(
    fc.string(),
    fc.array(fc.oneof(fc.nat(12), fc.nat(2 ** 31 - 1))).map(pack),
  );
  const starts = fc.oneof(
    fc.string({ unit: 'binary' }),
    ...[1, 2].map((version) => fc.string().map((text) => `v=${version}.1&seed=3&size=${text}`)),
  );
  return checkAsync(
    fc.asyncProperty(starts, moves, async (start, text) => {
      const result = await read(game, `${start}&moves=${await text}`);
      expect(result.value?.steps.length || result.problem).toBeTruthy();
    }),
  );
});
