import { range } from '@/lib/engine/grid';
import { type Random, randomFromSeed } from '@/lib/engine/random';
import type { Swap } from '../board';
import type { CrushoAction } from '../rules';
import type { Position } from './crush';
import { bestSwap } from './swapScore';
import { dueAction, isDone, statusOf, step, type TrailState } from './rules';

/** A bot that chooses a swap. It is given only what a player sees, and a random generator of its own. */
export type Mover = (position: Position, random: Random) => Swap;

/** It takes the best swap in view, but may misjudge any by two candies, so no two tries are alike. */
export const thoughtful: Mover = (position, random) =>
  bestSwap(position, () => random.below(200) / 100);

export interface Playout {
  actions: CrushoAction[];
  end: TrailState;
}

/** Plays a round to its end. Each `attempt` seeds the mover's generator differently. */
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

export const TRIES_AT_A_STAGE = 20;

/** How many moves each of the thoughtful mover's tries took to win, fewest first. A try that was lost is left out. */
export function movesToWin(start: TrailState): number[] {
  return range(TRIES_AT_A_STAGE)
    .map((attempt) => playOut(start, thoughtful, attempt).end)
    .filter(isDone)
    .map(({ moves }) => moves)
    .sort((a, b) => a - b);
}

/** A quarter more than three tries in four needed, as people see less than the mover does. */
export function movesToAllow(needed: readonly number[]): number {
  return Math.ceil(1.25 * (needed[0.75 * TRIES_AT_A_STAGE - 1] ?? Infinity));
}
