import { createStore, type StoreApi } from 'zustand';
import { lengthOf, nextMove, rewound, type Round } from '@/lib/engine/round';
import type { Clock } from './clock';
import { type Cancel, createScheduler } from './scheduler';
import { changeBetween, type BoardState } from './boardState';

/** The pause between steps, in a level that does not replay in real time. */
const STEP_MS = 280;

export interface PlaybackState extends BoardState {
  playing: boolean;
  /** How many times as fast as it was played. */
  speed: number;
}

/** A round being watched. Its store holds the round rewound to the step on show. */
export interface Playback {
  store: StoreApi<PlaybackState>;
  /** How many steps the whole round has. */
  length: number;
  /** From the end, it plays from the start again. */
  play(): void;
  pause(): void;
  /** Pauses at this step. */
  seek(position: number): void;
  setSpeed(speed: number): void;
  isAtEnd(): boolean;
  settled(): void;
}

/** @param keepsPace Whether each step waits as long as it did in play, and not for the board's animations. */
export function createPlayback(
  whole: Round,
  clock: Clock,
  keepsPace = whole.rules.replaysInRealTime,
): Playback {
  const scheduler = createScheduler(clock);
  const store = createStore<PlaybackState>(() => ({
    round: rewound(whole, 0),
    change: null,
    awaitsAnimation: false,
    playing: false,
    speed: 1,
  }));
  let cancel: Cancel | undefined;
  scheduler.run(true);

  function show(position: number, wantsPlay: boolean): void {
    const before = store.getState();
    const moved = position !== lengthOf(before.round);
    const round = moved ? rewound(before.round, position) : before.round;
    const next = wantsPlay ? nextMove(round) : undefined;
    const stepIn = (ms: number): Cancel =>
      scheduler.after(ms / before.speed, () => show(position + 1, true));

    function onSettled(): void {
      // The store is told, so that the board reports again if the speed changes before the next step.
      store.setState({ awaitsAnimation: false });
      cancel = stepIn(STEP_MS);
    }

    cancel?.();
    if (next && keepsPace) cancel = stepIn(next.gap);
    else if (next) cancel = scheduler.after('settled', onSettled);
    store.setState({
      round,
      change: moved ? changeBetween(before.round, round) : before.change,
      playing: next !== undefined,
      awaitsAnimation: next !== undefined && !keepsPace,
    });
  }

  const position = (): number => lengthOf(store.getState().round);
  const isAtEnd = (): boolean => position() === lengthOf(whole);
  return {
    store,
    isAtEnd,
    length: lengthOf(whole),
    play: () => show(isAtEnd() ? 0 : position(), true),
    pause: () => show(position(), false),
    seek: (to) => show(to, false),
    setSpeed(speed) {
      store.setState({ speed });
      show(position(), store.getState().playing);
    },
    settled: scheduler.settle,
  };
}
