import type { Input } from '@/components/ui/keys';
import type { Bindings } from '@/lib/games/tetro/manifest';
import { MODERN_INPUTS } from './inputs';

/** The columns of a table of inputs that the player can change. */
export type Column = 'keys' | 'buttons';

/** The table with the player's own keys and gamepad buttons in it. */
export function rebound(inputs: readonly Input[], keys: Bindings, buttons: Bindings): Input[] {
  return inputs.map((input) => ({
    ...input,
    keys: keys[input.command] ?? input.keys,
    buttons: buttons[input.command] ?? input.buttons,
  }));
}

const boundTo = (input: Input, bindings: Bindings, column: Column): readonly string[] =>
  bindings[input.command] ?? input[column] ?? [];

/** The input that has a key or a button. The levels share their bindings, so it may be another level's. */
export function ownerOf(name: string, bindings: Bindings, column: Column): Input | undefined {
  return MODERN_INPUTS.find((input) => boundTo(input, bindings, column).includes(name));
}

/**
 * Gives an input a key or a button. Another input that had it loses it, and if that leaves it none,
 * it gets the one that this input has given up. `Deal again` never does, as a key that is pressed out
 * of habit would then end the round.
 */
export function withBinding(
  bindings: Bindings,
  column: Column,
  command: string,
  name: string,
): Bindings {
  const others = (input: Input): string[] =>
    boundTo(input, bindings, column).filter((old) => old !== name);
  const freed = others(MODERN_INPUTS.find((input) => input.command === command)!).slice(0, 1);
  const next = { ...bindings, [command]: [name] };
  const loser = ownerOf(name, bindings, column);
  if (!loser || loser.command === command) return next;
  const inherits = others(loser).length === 0 && loser.command !== 'again';
  return { ...next, [loser.command]: inherits ? freed : others(loser) };
}
