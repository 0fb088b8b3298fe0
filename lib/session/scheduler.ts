import type { Clock } from './clock';

/** A page that wakes later than this was frozen, and the time that it lost does not count. */
const MOST_LATE_MS = 500;
/**
 * A timer that is this late was held up by a busy page, and so may an input have been. Chromium
 * delivers a held-up touch after the timer, so the timer waits this long again to let it go first.
 */
const HELD_UP_MS = 25;
const MOST_LAG_MS = 100;

export type Cancel = () => void;

/** A stopwatch, and the tasks that wait for a time on it or for the board's animations to end. */
export interface Scheduler {
  /** What the stopwatch reads. A task sees the time that it was due, however late it runs. */
  now(): number;
  run(running: boolean): void;
  /** Drops every task, and stops the stopwatch at this time. */
  reset(time: number): void;
  /** Puts the stopwatch forward. Each task still has as long to wait as it had. */
  skipTo(time: number): void;
  after(wait: number | 'settled', task: () => void): Cancel;
  /** Runs the tasks that are overdue, in order. Call it before acting, so that a late timer changes no outcome. */
  catchUp(): void;
  /** Runs a task as if at a moment that has just passed: after the tasks that were due by then, and before the rest. */
  asAt(moment: number, task: () => void): void;
  /** Runs the tasks that wait for the board's animations to end. */
  settle(): void;
}

interface Task {
  due: number | 'settled';
  run(): void;
}

export function createScheduler(clock: Clock): Scheduler {
  const tasks = new Set<Task>();
  /** The clock's time when the stopwatch read 0, or null while it is stopped. */
  let zero: number | null = null;
  /** What the stopwatch reads while it is stopped, and while a task runs. */
  let held: number | null = 0;
  /** What the stopwatch read when a task last ran. No later task may be given an earlier time. */
  let reached = 0;
  /** How late the last input arrived. Timers are delayed by as much, so that they do not overtake the next input. */
  let lag = 0;
  let cancelTimer: Cancel | undefined;

  const now = (): number => held ?? clock.now() - zero!;

  function firstDue(): (Task & { due: number }) | undefined {
    const timed = [...tasks].filter(
      (task): task is Task & { due: number } => task.due !== 'settled',
    );
    return timed.sort((a, b) => a.due - b.due)[0];
  }

  function setTimer(): void {
    cancelTimer?.();
    const next = held === null && firstDue();
    cancelTimer = next ? clock.after(next.due + lag - now(), wake) : undefined;
  }

  const lateness = (): number => now() - (firstDue()?.due ?? Infinity);

  function wake(): void {
    if (lateness() - lag > HELD_UP_MS) cancelTimer = clock.after(HELD_UP_MS, work);
    else work();
  }

  function work(): void {
    skipFreeze();
    runUntil(Math.max(reached, now() - lag));
    setTimer();
  }

  function skipFreeze(): void {
    const late = lateness();
    if (late > MOST_LATE_MS) zero! += late;
  }

  function runUntil(time: number): void {
    reached = time;
    if ((firstDue()?.due ?? Infinity) > time) return;
    for (let next; zero !== null && (next = firstDue()) && next.due <= time;) {
      tasks.delete(next);
      held = next.due;
      next.run();
    }
    if (zero !== null) held = null;
    setTimer();
  }

  return {
    now,
    catchUp() {
      if (held !== null) return;
      skipFreeze();
      runUntil(now());
    },
    asAt(moment, run) {
      if (held !== null) return run();
      skipFreeze();
      const due = Math.min(now(), Math.max(reached, moment - zero!));
      lag = Math.min(MOST_LAG_MS, now() - due);
      tasks.add({ due, run });
      runUntil(due);
    },
    run(running) {
      if (running === (zero !== null)) return;
      reached = now();
      [zero, held] = running ? [clock.now() - now(), null] : [null, now()];
      setTimer();
    },
    reset(time) {
      tasks.clear();
      [zero, held] = [null, time];
      setTimer();
    },
    skipTo(time) {
      const skipped = time - now();
      for (const task of tasks) if (task.due !== 'settled') task.due += skipped;
      if (zero !== null) zero -= skipped;
      if (held !== null) held += skipped;
      reached += skipped;
    },
    after(wait, run) {
      const task = { due: wait === 'settled' ? wait : now() + wait, run };
      tasks.add(task);
      setTimer();
      return () => {
        if (tasks.delete(task)) setTimer();
      };
    },
    settle() {
      for (const task of [...tasks]) if (task.due === 'settled' && tasks.delete(task)) task.run();
    },
  };
}
