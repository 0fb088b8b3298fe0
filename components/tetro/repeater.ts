import type { Controls } from '@/lib/session/session';

export interface RepeatRate {
  /** Milliseconds from a press to its first repeat, and between repeats. */
  delay: number;
  every: number;
}

interface Repeater<Action> {
  press(action: Action): void;
  release(action: Action): void;
  releaseAll(): void;
}

/**
 * Repeats a held input at our own rate, not the keyboard's. Of several held inputs the latest
 * wins, and the one before it takes over when it is let go.
 */
export function createRepeater<Action>(
  { act, after }: Pick<Controls<Action>, 'act' | 'after'>,
  { delay, every }: RepeatRate,
): Repeater<Action> {
  let held: Action[] = [];
  let cancel: (() => void) | undefined;

  function schedule(wait: number): void {
    cancel?.();
    const action = held.at(-1);
    if (action === undefined) return;
    cancel = after(wait, () => {
      schedule(every);
      act(action);
    });
  }

  return {
    press(action) {
      held = [...held.filter((other) => other !== action), action];
      schedule(delay);
      act(action);
    },
    release(action) {
      const wasLatest = held.at(-1) === action;
      held = held.filter((other) => other !== action);
      if (wasLatest) schedule(every);
    },
    releaseAll() {
      held = [];
      cancel?.();
    },
  };
}
