import { lengthOf, stateOf, stepsOf, timeOf } from '@/lib/engine/round';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless, dueAction } from '@/lib/games/crusho/rules';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { createPlayback } from '@/lib/session/playback';
import { fillBlanks } from '../support/bots';
import { fakeClock } from '@/scripts/bench/fakeClock';
import { roundAfter } from '../support/play';
import { bareSession } from '../support/session';

describe('gravity', () => {
  test('waits for the start, then moves a cell a second, whatever the steering', () => {
    const { session, clock, state, round } = bareSession(tetroClassic, { seed: 1 });
    clock.advance(3000);
    session.act('start');
    clock.advance(900);
    session.act('right');
    clock.advance(99);
    expect(state().piece.y).toBe(0);
    clock.advance(2001);
    expect([state().piece.y, timeOf(round())]).toEqual([3, 3000]);
  });

  test('ten pauses leave the time and the fall as if there had been none', () => {
    const [paused, plain] = [5000, 0].map((pause) => {
      const { session, clock, round } = bareSession(tetroClassic, { seed: 1 });
      session.act('start');
      for (let turn = 0; turn < 10; turn++) {
        clock.advance(330);
        session.pause(pause > 0);
        clock.advance(pause);
        session.pause(false);
      }
      session.act('right');
      return stepsOf(round());
    });
    expect(paused).toEqual(plain);
  });

  test('a paused round takes no move and has no timer', () => {
    const { session, clock } = bareSession(tetroClassic, { seed: 1 });
    session.act('start');
    session.pause(true);
    expect([session.act('right'), clock.timers.size]).toEqual([false, 0]);
  });

  test('a marathon piece locks 500 ms after its last move on the floor', () => {
    const { session, clock, state } = bareSession(tetroMarathon, { seed: 1 });
    ['start', ...Array(20).fill('down')].forEach((action) => session.act(action));
    clock.advance(400);
    session.act('left');
    clock.advance(499);
    expect(state().appeared).toBe(1);
    clock.advance(1);
    expect(state().appeared).toBe(2);
  });

  test.each(['next', 'away'])('stops at %s', (ending) => {
    const { session, clock } = bareSession(tetroClassic, { seed: 1 });
    session.act('start');
    session[ending](true);
    expect(clock.timers.size).toBe(0);
  });
});

describe('a cascade', () => {
  function swapped(stepwise) {
    const table = bareSession(crushoEndless, { seed: 5 });
    table.session.act(validSwaps(table.state().board)[0], stepwise);
    return table;
  }

  test('takes a step each time that the picture settles, and says what it crushed', () => {
    const { session, clock, state } = swapped(false);
    clock.advance(60_000);
    expect(state().score).toBe(0);
    session.settled();
    const [event] = session.store.getState().change.events;
    expect([event.kind, event.cells.length]).toEqual(['crushed', state().score]);
    while (session.store.getState().awaitsAnimation) session.settled();
    expect(dueAction(state())).toBeNull();
  });

  test('waits for a player who goes step by step', () => {
    const { session, state } = swapped(true);
    session.settled();
    expect(dueAction(state())).toBe('crush');
  });

  test.each(['undo', 'next'])('scores no late points after %s', (ending) => {
    const { session, state } = swapped(false);
    session[ending]();
    session.settled();
    expect(state().score).toBe(0);
  });
});

test('a round is finished once its last move has been seen', () => {
  const { session, state } = bareSession(blankoClassic, { seed: 1 });
  fillBlanks(state()).forEach((action) => session.act(action));
  expect(session.store.getState().finished).toBe(false);
  session.settled();
  expect(session.store.getState().finished).toBe(true);
});

test('a round’s time leaves out a replay watched meanwhile, and nothing else', () => {
  const { session, clock, round } = bareSession(blankoClassic, { seed: 1 });
  clock.advance(60_000);
  session.watch({ round: round() });
  clock.advance(30_000);
  expect(session.act('hint')).toBe(false);
  session.watch(null);
  clock.advance(1000);
  session.act('hint');
  expect(timeOf(round())).toBe(61_000);
});

describe('playback', () => {
  function watching(whole) {
    const clock = fakeClock();
    const playback = createPlayback(whole, clock);
    playback.play();
    return { clock, playback, position: () => lengthOf(playback.store.getState().round) };
  }

  test('keeps a timed round’s pace, stops at its end and plays again from the start', () => {
    const whole = roundAfter(tetroClassic, { seed: 1 }, ['start', 'right', 'drop']);
    const { clock, playback, position } = watching(whole);
    clock.advance(299);
    expect(position()).toBe(2);
    clock.advance(1);
    expect(stateOf(playback.store.getState().round)).toEqual(stateOf(whole));
    expect([playback.store.getState().playing, clock.timers.size]).toEqual([false, 0]);
    playback.play();
    expect(position()).toBe(0);
  });

  test('asks for the picture anew when the speed changes between two steps', () => {
    const actions = fillBlanks(blankoClassic.deal({ seed: 1 }));
    const { clock, playback, position } = watching(roundAfter(blankoClassic, { seed: 1 }, actions));
    playback.settled();
    expect(playback.store.getState().awaitsAnimation).toBe(false);
    playback.setSpeed(4);
    expect(playback.store.getState().awaitsAnimation).toBe(true);
    playback.settled();
    clock.advance(70);
    expect(position()).toBe(1);
  });

  test('waits for the picture in any other round, and pauses where it is sent', () => {
    const actions = fillBlanks(blankoClassic.deal({ seed: 1 }));
    const { clock, playback, position } = watching(roundAfter(blankoClassic, { seed: 1 }, actions));
    clock.advance(5000);
    expect(position()).toBe(0);
    playback.settled();
    clock.advance(280);
    expect(playback.store.getState().change.events).toEqual([{ kind: 'typed', blank: 0 }]);
    playback.seek(2);
    playback.settled();
    clock.advance(5000);
    expect(position()).toBe(2);
  });
});
