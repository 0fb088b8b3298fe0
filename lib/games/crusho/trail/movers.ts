import { type Random, randomFromSeed } from '@/lib/engine/random';
import type { Swap } from '../board';
import type { CrushoAction } from '../rules';
import type { Position } from './crush';
import { bestSwap } from './judge';
import { dueAction, statusOf, step, type TrailState } from './rules';

/** Chooses a swap. It is given what a player sees, and chance of its own. */
export type Mover = (position: Position, random: Random) => Swap;

/** It takes the best swap in view, but may misjudge any by two candies, so no two tries are alike. */
export const thoughtful: Mover = (position, random) =>
  bestSwap(position, () => random.below(200) / 100);

export interface Playout {
  actions: CrushoAction[];
  end: TrailState;
}

/** Plays a round to its end. Each number of `attempt` gives the mover other chances. */
export function playOut(start: TrailState, mover: Mover, attempt: number): Playout {
  const random = randomFromSeed(attempt);
  const actions: CrushoAction[] = [];
  let state = start;
  while (statusOf(state) === 'playing') {
    const action = dueAction(state) ?? mover(state, random);
    actions.push(action);
    state = step(state, action)!;
  }
  return { actions, end: state };
}
