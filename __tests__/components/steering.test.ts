import { MODERN } from '@/components/tetro/tetromino/sharedView';
import { createSteering } from '@/components/tetro/steering';
import { logOf } from '@/lib/engine/log';
import { randomFromSeed } from '@/lib/engine/random';
import { scoreOf, statusOf, timeOf } from '@/lib/engine/round';
import { tetroSprint, tetroSurvival } from '@/lib/games/tetro/modern';
import { cellsOf, moved } from '@/lib/games/tetro/well';
import { fakeClock } from '@/scripts/bench/fakeClock';
import { linkOf, roundIn } from '../support/links';
import { bareSession } from '../support/session';

const USUAL = { delay: 150, repeat: 33, softDrop: 33 };

function table(handling, game = tetroSprint, clock = fakeClock()) {
  const parts = bareSession(game, { seed: 1 }, clock);
  const steering = createSteering(parts.session, { ...USUAL, ...handling }, MODERN.allTheWay);
  parts.session.store.subscribe((now, before) => now.round !== before.round && steering.moved());
  parts.session.act('start');
  const left = () => Math.min(...cellsOf(parts.state().piece).map(([x]) => x));
  return { ...parts, ...steering, left };
}

test('a held direction stays charged into the next piece', () => {
  const { clock, press, left } = table();
  press('left');
  clock.advance(400);
  press('drop');
  const start = left();
  clock.advance(33);
  expect(left()).toBe(start - 1);
});

test('a repeat of 0 goes to the wall once the delay is over, and so does the next piece, at once', () => {
  const { clock, press, left } = table({ repeat: 0 });
  press('left');
  clock.advance(149);
  expect(left()).toBeGreaterThan(0);
  clock.advance(1);
  expect(left()).toBe(0);
  press('drop');
  expect(left()).toBe(0);
});

test('an instant soft drop reaches the floor in the same moment, and does not lock', () => {
  const { press, state } = table({ softDrop: 0 });
  press('down');
  expect([moved(state().well, state().piece, 0, 1), state().placed]).toEqual([null, 0]);
});

test('no key is lost between pieces', () => {
  const { press, state } = table();
  for (const action of ['drop', 'turn', 'drop', 'hold', 'drop']) press(action);
  expect(state()).toMatchObject({ placed: 3, appeared: 5 });
});

describe.each([
  ['the usual handling', {}],
  ['the quickest handling', { delay: 50, repeat: 0, softDrop: 0 }],
])('with %s', (_, handling) => {
  /** Gives each input at its moment, but lets the page hear it at `heard(moment)`. */
  function logAfter(inputs, heard, stall = 0) {
    const { clock, round, ...steering } = table(handling);
    for (const [moment, way, action] of inputs) {
      const wait = heard(moment) - clock.now();
      if (moment > 0 && moment <= stall) clock.freeze(wait);
      else clock.advance(wait);
      steering[way](action, moment);
    }
    clock.advance(900 - clock.now());
    return logOf(round());
  }
  const hold = (action, from, to) => [
    [from, 'press', action],
    [to, 'release', action],
  ];

  test.each([
    ['a tap', hold('left', 0, 40)],
    ['a hold', hold('left', 10, 190)],
    ['a tap with a turn in it', [...hold('right', 0, 45), ...hold('turn', 20, 30)]],
    ['a tap with a soft drop in it', [...hold('right', 0, 45), ...hold('down', 20, 30)]],
    ['a hold that outlasts a stall', hold('left', 200, 340)],
  ])('%s plays the same, however late it is heard', (_, parts) => {
    const inputs = parts.toSorted(([a], [b]) => a - b);
    const onTime = logAfter(inputs, (moment) => moment);
    expect(logAfter(inputs, (moment) => moment + 90)).toEqual(onTime);
    expect(logAfter(inputs, (moment) => moment && Math.max(moment, 300), 300)).toEqual(onTime);
  });
});

test('the same inputs give the same round at 30, 60 and 144 frames a second, and so does its link', async () => {
  const rounds = [30, 60, 144].map((rate) => {
    const { clock, press, release, round } = table({}, tetroSurvival, fakeClock(1000 / rate));
    const random = randomFromSeed(7);
    for (let presses = 0; presses < 2000; presses++) {
      const action = ['left', 'right', 'down', 'turn', 'halfTurn'][random.below(5)];
      press(action);
      clock.advance(random.below(400));
      release(action);
      clock.advance(random.below(300));
      if (statusOf(round()) !== 'playing') break;
    }
    return round();
  });
  expect(statusOf(rounds[0])).toBe('lost');
  expect(logOf(rounds[1])).toEqual(logOf(rounds[0]));
  expect(logOf(rounds[2])).toEqual(logOf(rounds[0]));
  const { value } = await roundIn(tetroSurvival, await linkOf(rounds[0]));
  expect([logOf(value).actions, scoreOf(value), timeOf(value)]).toEqual([
    logOf(rounds[0]).actions,
    scoreOf(rounds[0]),
    timeOf(rounds[0]),
  ]);
});
