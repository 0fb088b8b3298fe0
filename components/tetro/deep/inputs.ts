import { RefreshCw, RotateCcw, RotateCw } from 'lucide';
import type { Input } from '@/components/ui/keys';
import type { KEYS } from '@/lib/games/tetro/manifest';
import { DOWN, DROP, LEFT, RIGHT, RUNNING } from '../inputs';

const TURN_BACK: Input = {
  command: 'turnBack',
  label: 'Rotate anticlockwise',
  icon: RotateCcw,
  keys: ['Z'],
};
const TURN: Input = {
  command: 'turn',
  label: 'Rotate clockwise',
  icon: RotateCw,
  keys: ['↑', 'X'],
};
const HOLD: Input = { command: 'hold', label: 'Hold', keys: ['C'] };
const AGAIN: Input = { command: 'again', label: 'Deal again', keys: ['R'] };
export const HALF_TURN: Input = {
  command: 'halfTurn',
  label: 'Half turn',
  icon: RefreshCw,
  keys: ['A'],
};

export const LEFT_THUMB = [LEFT, RIGHT, DOWN];
export const RIGHT_THUMB = [TURN_BACK, TURN, DROP];

export const MARATHON_INPUTS = [LEFT, RIGHT, DOWN, DROP, TURN, TURN_BACK, HOLD, ...RUNNING];
export const MODERN_INPUTS = [
  LEFT,
  RIGHT,
  DOWN,
  DROP,
  TURN,
  TURN_BACK,
  HALF_TURN,
  HOLD,
  AGAIN,
  ...RUNNING,
];

type Bindings = typeof KEYS.usual;

/** The table with the player's own keys in it. */
export function rebound(inputs: readonly Input[], bindings: Bindings): Input[] {
  return inputs.map((input) => ({ ...input, keys: bindings[input.command] ?? input.keys }));
}

/** Gives an input a key. Another that had it loses it, and takes this one's if it has none left. */
export function withKey(bindings: Bindings, command: string, key: string): Bindings {
  const inputs = rebound(MODERN_INPUTS, bindings);
  const freed = inputs
    .find((input) => input.command === command)!
    .keys.filter((old) => old !== key);
  return Object.fromEntries(
    inputs.map((input) => {
      const left = input.keys.filter((old) => old !== key);
      return [
        input.command,
        input.command === command ? [key] : left.length > 0 ? left : freed.slice(0, 1),
      ];
    }),
  );
}
