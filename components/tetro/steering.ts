import type { Handling } from '@/lib/games/tetro/manifest';
import type { Controls } from '@/lib/session/session';

/** For each input that repeats, the one action that takes the piece all the way, if a level has it. */
export type AllTheWay = Readonly<Record<string, string | undefined>>;

/** A `moment` is the time stamp of the input's event. With none, it is now. */
export interface Steering {
  /** Acts at once, and again and again until released if the action is one that repeats. */
  press(action: string, moment?: number): void;
  release(action: string, moment?: number): void;
  releaseAll(): void;
  /** The piece has moved or changed, so a held input that goes all the way may now go further. */
  moved(): void;
}

type Hands = Pick<Controls<string>, 'act' | 'after' | 'asAt'>;

/**
 * Repeats held inputs at our own rate, not the keyboard's, and on the round's own clock. Of two
 * that are held the later wins, and the earlier takes over when that is let go.
 */
function createRepeater(
  { act, after }: Hands,
  delay: number,
  every: number,
  allTheWay: AllTheWay,
): Steering {
  let held: string[] = [];
  let isCharged = false;
  let cancel: (() => void) | undefined;

  function repeatIn(ms: number): void {
    cancel?.();
    cancel = held.length > 0 ? after(ms, repeat) : undefined;
  }

  function repeat(): void {
    const action = held.at(-1)!;
    cancel = undefined;
    isCharged = false;
    if (every > 0) {
      repeatIn(every);
      act(action);
    } else if (allTheWay[action]) act(allTheWay[action]);
    else while (act(action));
    isCharged = every === 0;
  }

  return {
    press(action) {
      held = [...held.filter((other) => other !== action), action];
      isCharged = false;
      if (delay === 0) return repeat();
      repeatIn(delay);
      act(action);
    },
    release(action) {
      const wasLatest = held.at(-1) === action;
      held = held.filter((other) => other !== action);
      if (wasLatest) repeatIn(every);
    },
    releaseAll() {
      held = [];
      repeatIn(0);
    },
    moved: () => isCharged && repeatIn(0),
  };
}

/** Falling and steering repeat apart, so that both can be held at once. */
export function createSteering(
  hands: Hands,
  { delay, repeat, softDrop }: Handling,
  allTheWay: AllTheWay = {},
): Steering {
  const sideways = createRepeater(hands, delay, repeat, allTheWay);
  const down = createRepeater(hands, softDrop, softDrop, allTheWay);
  const repeaters: Record<string, Steering | undefined> = { left: sideways, right: sideways, down };
  // Inputs take their place among the repeats, so that a slow frame neither stretches nor cuts a hold.
  return {
    press: (action, moment = Infinity) =>
      hands.asAt(moment, () => (repeaters[action]?.press ?? hands.act)(action)),
    release: (action, moment = Infinity) =>
      hands.asAt(moment, () => repeaters[action]?.release(action)),
    releaseAll: () => [sideways, down].forEach((repeater) => repeater.releaseAll()),
    moved: () => [sideways, down].forEach((repeater) => repeater.moved()),
  };
}
