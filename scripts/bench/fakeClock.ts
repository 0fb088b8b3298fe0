import type { Clock } from '@/lib/session/clock';

interface Timer {
  callback(): void;
  due: number;
}

export interface FakeClock extends Clock {
  timers: Set<Timer>;
  advance(ms: number): void;
  /** Time passes and no timer fires, as in a frozen page. */
  freeze(ms: number): void;
}

/** A clock that moves only when it is told to. Its timers can be made to fire on frames alone. */
export function fakeClock(frameMs = 0): FakeClock {
  let now = 0;
  const timers = new Set<Timer>();
  return {
    timers,
    now: () => now,
    after(ms, callback) {
      const due = now + Math.max(0, ms);
      const timer = { callback, due: frameMs ? (Math.floor(due / frameMs) + 1) * frameMs : due };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.due);
        next.callback();
      }
      now = end;
    },
    freeze: (ms) => void (now += ms),
  };
}
