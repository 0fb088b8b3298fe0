import type { Handling } from '@/lib/games/tetro/manifest';
import type { Controls } from '@/lib/session/sessionTypes';

/** The actions that a level has for inputs that are held. Without one, the input's own action is repeated. */
export interface HeldActions {
  /** For an input, the action of each repeat, and the one action that takes the piece all the way. */
  repeat?: Readonly<Record<string, string | undefined>>;
  allTheWay?: Readonly<Record<string, string | undefined>>;
}

/** A `moment` is the time stamp of the input's event. With none, it is now. */
export interface Steering {
  /** Acts at once, and again and again until released if the action is one that repeats. */
  press(action: string, moment?: number): void;
  release(action: string, moment?: number): void;
  /** Acts once, whatever is held, and is no key press. A gesture that has only now been recognised began `sinceMs` ago. */
  once(action: string, sinceMs?: number): void;
  /** Takes over an input that was already held when the round began to run. It repeats at once. */
  resume(action: string): void;
  releaseAll(): void;
  /** The piece has moved or changed, so a held input that goes all the way may now go further. */
  moved(): void;
  /** A piece has locked without the player dropping it. */
  lockedByItself(): void;
}

/** A drop that comes this soon after a piece has locked by itself was meant for that piece. */
const LATE_DROP_MS = 150;

/** The inputs that repeat while they are held. */
export const DIRECTIONS = ['left', 'right', 'down'];

type RoundControls = Pick<Controls<string>, 'act' | 'after' | 'asAt' | 'now'>;
type Repeater = Omit<Steering, 'once' | 'lockedByItself'>;

/**
 * Repeats held inputs at our own rate, not the keyboard's, and on the round's own clock. Of two
 * that are held the later wins, and the earlier takes over when that is let go.
 */
function createRepeater(
  { act, after }: RoundControls,
  delay: number,
  every: number,
  { repeat: repeats = {}, allTheWay = {} }: HeldActions,
): Repeater {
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
      act(repeats[action] ?? action);
    } else if (allTheWay[action]) act(allTheWay[action]);
    else while (act(repeats[action] ?? action));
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
    resume(action) {
      held = [...held, action];
      repeatIn(0);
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
  controls: RoundControls,
  { delay, repeat, softDrop }: Handling,
  held: HeldActions = {},
): Steering {
  const sideways = createRepeater(controls, delay, repeat, held);
  const down = createRepeater(controls, softDrop, softDrop, held);
  const repeaters: Record<string, Repeater | undefined> = { left: sideways, right: sideways, down };
  let lockedAt = -Infinity;

  function act(action: string, sinceMs = 0): void {
    const isLate = action === 'drop' && controls.now() - sinceMs < lockedAt + LATE_DROP_MS;
    if (!isLate) controls.act(action);
  }

  // Inputs take their place among the repeats, so that a slow frame neither stretches nor cuts a hold.
  return {
    press: (action, moment = Infinity) =>
      controls.asAt(moment, () => (repeaters[action]?.press ?? act)(action)),
    once: (action, sinceMs) =>
      controls.asAt(Infinity, () => act(held.repeat?.[action] ?? action, sinceMs)),
    release: (action, moment = Infinity) =>
      controls.asAt(moment, () => repeaters[action]?.release(action)),
    resume: (action) => repeaters[action]?.resume(action),
    releaseAll() {
      lockedAt = -Infinity;
      [sideways, down].forEach((repeater) => repeater.releaseAll());
    },
    lockedByItself: () => (lockedAt = controls.now()),
    moved: () => [sideways, down].forEach((repeater) => repeater.moved()),
  };
}
