/** @jest-environment jsdom */
// Sound, vibration and the wake lock, with stand-ins for what a phone has.
import { fireEvent } from '@testing-library/react';
import { canVibrate, speakerOf } from '@/components/effects/sound';
import { Slido } from '@/components/slido/Slido';
import { SOUND } from '@/lib/player/settings';
import { click, open, pass, storedPlayer } from '../support/screen';

afterEach(() => jest.restoreAllMocks());

describe('sound', () => {
  const contexts = [];
  const param = { setValueAtTime: () => param, exponentialRampToValueAtTime: () => param };
  class Node {
    frequency = param;
    gain = param;
    constructor(context) {
      this.context = context;
    }
    connect = (next) => next;
    start = () => this.context.notes.push(this);
    stop() {}
  }
  Object.assign(window, {
    OscillatorNode: Node,
    GainNode: Node,
    AudioContext: class {
      state = 'running';
      currentTime = 0;
      notes = [];
      constructor() {
        contexts.push(this);
      }
      async resume() {}
      async suspend() {}
      close = async () => (this.state = 'closed');
    },
  });

  test('a context that is interrupted, or whose notes never end, is replaced with none of its notes', async () => {
    const player = storedPlayer();
    player.choose('setting', SOUND.id, true);
    const sound = () => (speakerOf(player).sound({ pitch: 0, ms: 100 }), pass());
    const summary = () => contexts.map(({ state, notes }) => `${state} ${notes.length}`);

    await sound();
    contexts[0].notes[0].onended();
    await pass(5000);
    await sound();
    expect(summary()).toEqual(['running 2']);

    contexts[0].state = 'interrupted';
    await sound();
    await pass(1000);
    await sound();
    expect(summary()).toEqual(['closed 2', 'closed 1', 'running 1']);
  });
});

test.each([
  ['Chrome on a phone', 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile', 5, true],
  ['Firefox on a phone', 'Mozilla/5.0 (Android 14; Mobile) Gecko/128.0 Firefox/128.0', 5, false],
  ['Chrome on a desktop', 'Mozilla/5.0 (X11; Linux x86_64) Chrome/130.0', 0, false],
])('%s is offered vibration only if it vibrates', (_, agent, maxTouchPoints, isOffered) => {
  Object.assign(navigator, { vibrate: () => true, maxTouchPoints });
  jest.spyOn(navigator, 'userAgent', 'get').mockReturnValue(agent);
  expect(canVibrate()).toBe(isOffered);
});

describe('the screen stays awake', () => {
  let locks;
  beforeEach(() => {
    locks = new Set();
    navigator.wakeLock = {
      async request() {
        const lock = { release: () => locks.delete(lock) };
        locks.add(lock);
        return lock;
      },
    };
  });

  test('during a list of moves, also after the page was hidden', async () => {
    await open(Slido, '?tiles=1,2,3,4,5,6,7,0,8');
    expect(locks.size).toBe(1);
    locks.clear();
    fireEvent(document, new Event('visibilitychange'));
    await pass();
    expect(locks.size).toBe(1);
    await click('Next move');
    expect(locks.size).toBe(0);
  });

  test('while a replay plays', async () => {
    await open(Slido, '#v=2.1&seed=1&moves=5_10');
    await click('Watch');
    expect(locks.size).toBe(1);
    await click('Pause');
    expect(locks.size).toBe(0);
  });
});
