import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { pack } from '@/lib/engine/packing';
import { paceOf } from '@/lib/engine/race';
import { randomFromSeed } from '@/lib/engine/random';
import { lengthOf, play, startRound, stateOf, statusOf, stepsOf, timeOf } from '@/lib/engine/round';
import { slido } from '@/lib/games/slido/classic';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroSprint } from '@/lib/games/tetro/modern';
import { readLink } from '@/lib/links/link';
import { readResultLink } from '@/lib/links/resultLink';
import { dayAsPerson, stackAsPerson } from '@/scripts/bench/people';
import linksV1 from '../fixtures/links-v1.json';
import linksV2 from '../fixtures/links-v2.json';
import { playClassicTetro } from '../support/bots';
import { LEVELS } from '../support/levels';
import { dayLinkOf, linkOf, roundIn as read, sender } from '../support/links';
import { checkAsync, roundAfter } from '../support/play';

const SITE = 'https://example-arcade.github.io/arcado/slido/#';

function wander(moves) {
  const random = randomFromSeed(1);
  let round = startRound(slido, { seed: 2 ** 32 - 1, size: 5 }, 'test');
  while (lengthOf(round) < moves) round = play(round, DIRECTIONS[random.below(4)], 0) ?? round;
  return play(round, 'solve', 0);
}

test('a link at the end of a sentence still opens', async () => {
  const round = wander(200);
  expect(stateOf((await read(slido, `${await linkOf(round)}).`)).value)).toEqual(stateOf(round));
});

test('a version 1 link to Tetro keeps its pace, without its pauses', async () => {
  const actions = playClassicTetro(1).map(tetroClassic.actions.encode);
  const ticks = actions.map((_, index) => 3 * index);
  const { value } = await read(
    tetroClassic,
    `v=1.1&seed=1&moves=${await pack([...actions, ...ticks])}`,
  );
  expect(stepsOf(value).map(({ gap }) => gap)).toEqual(
    ticks.map((tick) => Math.min(10 * tick, 1100)),
  );
});

const actionsOf = (round) => stepsOf(round).map(({ action }) => action);

test.each(LEVELS)(
  'any round of $name comes back from its link, with its time',
  ({ rules, actions }) => {
    const moves = fc.array(
      fc.record({ action: fc.option(actions, { freq: 3 }), gap: fc.nat(1500) }),
      { maxLength: 150, size: 'max' },
    );
    // An endless level's link may hold a round at any point.
    const anyTime = { ...rules, level: { ...rules.level, endless: true } };
    return checkAsync(
      fc.asyncProperty(moves, async (made) => {
        let round = startRound(
          anyTime,
          rules.exampleDeal ?? { seed: 5, size: rules.level.sizes?.usual },
          'test',
        );
        for (const { action, gap } of made) {
          const due = statusOf(round) === 'playing' ? rules.due(stateOf(round))?.action : undefined;
          round = play(round, action ?? due ?? rules.actions.decode(0), gap) ?? round;
        }
        fc.pre(lengthOf(round) > 0 && !(await rules.verify(stateOf(round))));
        const { value } = await read(anyTime, await linkOf(round));
        expect([actionsOf(value), timeOf(value)]).toEqual([actionsOf(round), timeOf(round)]);
        expect(stepsOf(value).every(({ gap }) => gap >= 0 && Number.isInteger(gap))).toBe(true);
      }),
      15,
    );
  },
);

test('a sprint’s link keeps the time of every row, as its race needs', async () => {
  const round = stackAsPerson(tetroSprint, { seed: 1 }, { msPerPiece: 950 });
  const { value } = await read(tetroSprint, await linkOf(round));
  const [sent, arrived] = [round, value].map(paceOf);
  expect(actionsOf(round)).toContain(1);
  expect(arrived.map(({ progress }) => progress)).toEqual(sent.map(({ progress }) => progress));
  expect(Math.max(...sent.map(({ at }, step) => Math.abs(at - arrived[step].at)))).toBeLessThan(80);
});

test('a day’s link for rounds like people’s is under 1,900 characters', async () => {
  const rounds = dayAsPerson('2027-03-14', 1);
  expect([statusOf(rounds[2]), timeOf(rounds[2]) > 165_000, lengthOf(rounds[1]) > 185]).toEqual([
    'won',
    true,
    true,
  ]);
  expect((SITE + (await dayLinkOf(rounds, sender('Christopher Robinson')))).length).toBeLessThan(
    1900,
  );
});

test.each(['Sam!', 'سارة', '👨‍👩‍👧 <b>x</b>', 'a&moves=1#', ''])(
  'the name “%s” and the marks come back',
  async (name) => {
    const [from, marks] = [sender(name, 7, 'abcdefghijklmn'), { assisted: true, late: true }];
    const { params } = readLink(`#${await linkOf(wander(9), from, marks)}).`);
    expect((await readResultLink(slido, params, '2027-01-01')).value).toMatchObject({
      round: { sender: from, assisted: true },
      marks,
    });
  },
);

test('a name cannot turn the text around it, or be longer than a name', async () => {
  const { value } = await read(
    slido,
    await linkOf(wander(9), sender(`\u202eevil${'x'.repeat(99)}`, 1, 'abcdefghijklmn')),
  );
  expect(value.sender.name).toBe(`evil${'x'.repeat(16)}`);
});

test('more due steps than the limit are refused, however few actions are written', async () => {
  const endless = {
    ...tetroSprint,
    status: () => 'playing',
    step: (state) => state,
    due: () => ({ action: 1, after: 1 }),
  };
  const moves = await pack([1, 0, 2 ** 27, 0, 2, 0, 0, 0, 1]);
  expect((await read(endless, `v=3&seed=1&moves=${moves}`)).problem).toMatch('100,000 actions');
});

test.each([
  ['1', async () => linksV1.find(({ level }) => level === 'slido classic').hash],
  ['2', async () => linksV2.find(({ level }) => level === 'slido classic').hash],
  ['3', () => linkOf(wander(30), sender('Sam'))],
])('a version %s link that is cut short anywhere is refused', async (_, write) => {
  const text = await write();
  for (const length of range(text.length))
    expect(await read(slido, text.slice(0, length))).toEqual({ problem: expect.any(String) });
});

test.each([
  ['v=4&seed=1', [5], /newer version of Arcado/],
  ['v=3&seed=1', [2, 0, 100, 5, 0], /newer version of the rules/],
  ['v=3&seed=1', [1, 0, 100, 5, 2], /move 1 is not a legal one/],
  ['v=3&size=4&day=2031-01-01', [1, 0, 100, 5, 0], /not open yet/],
  ['v=3&from=me&seed=1', [1, 0, 100, 5, 0], /damaged/],
  ['v=3&seed=1', Array(5_000_000).fill(0), /100,000 actions/],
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
  const text = await linkOf(roundAfter(slido, { seed: 1 }, ['up', 'down']));
  expect((await read(slido, text)).problem).toMatch(/cut short/);
});

test.each(LEVELS)('$name reads any link as a round or a reason', ({ rules }) => {
  const moves = fc.oneof(
    fc.string(),
    fc.array(fc.oneof(fc.nat(12), fc.nat(2 ** 31 - 1))).map(pack),
  );
  const starts = fc.oneof(
    fc.string({ unit: 'binary' }),
    ...[1, 2, 3].map((version) => fc.string().map((text) => `v=${version}.1&seed=3&size=${text}`)),
  );
  return checkAsync(
    fc.asyncProperty(starts, moves, async (start, text) => {
      const result = await read(rules, `${start}&moves=${await text}`);
      expect(result.problem ?? lengthOf(result.value)).toBeTruthy();
    }),
  );
});
