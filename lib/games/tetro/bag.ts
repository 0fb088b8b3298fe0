import { randomFromSeed, randomFromState, type RandomState } from '@/lib/engine/random';
import { type Kind, KINDS } from './tetrominoes';

/** The pieces to come. All seven are shuffled and dealt, and then all seven again. */
export interface Bag {
  queue: readonly Kind[];
  random: RandomState;
}

export function firstBag(seed: number): Bag {
  const random = randomFromSeed(seed);
  return { queue: random.shuffled(KINDS), random: random.state() };
}

/** The next piece, and the bag after it, which still has enough pieces to show as previews. */
export function drawPiece(bag: Bag, previews: number): [Kind, Bag] {
  const [kind, ...queue] = bag.queue;
  if (queue.length >= previews) return [kind, { queue, random: bag.random }];
  const random = randomFromState(bag.random);
  return [kind, { queue: [...queue, ...random.shuffled(KINDS)], random: random.state() }];
}
