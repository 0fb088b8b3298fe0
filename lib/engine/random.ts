import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export const MAX_SEED = 2 ** 32 - 1;

/** A generator's state, as plain data that a game's state can hold. */
export type RandomState = readonly number[];

export interface Random {
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  oneOf<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
  state(): RandomState;
}

export function randomFromSeed(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return randomFromState(generator.getState());
}

export function randomFromState(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state);
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  return {
    below,
    oneOf: (items) => items[below(items.length)],
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
    state: () => generator.getState(),
  };
}
