// What a swap can be expected to do. The candies to come are drawn afresh many times, and are never the real ones.
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import type { Colour, Swap } from './board';
import { validSwaps } from './trail/board';
import { crushed, type Position } from './trail/crush';
import { isDone, totalOf, withSwap } from './trail/rules';
import { foreseen } from './trail/swapScore';

const DRAWS = 24;

/** All that a player knows. */
export interface Sight extends Position {
  /** The colours that fall. */
  colours: readonly Colour[];
  /** How many swaps are looked at: this one alone, or the best one after it too. */
  ahead: number;
}

function gainInDraw(
  { colours, ahead, isPlain, ...start }: Sight,
  swap: Swap,
  draw: number,
): number {
  const random = randomFromSeed(draw);
  let position = withSwap(start, swap)!;
  let candies = 0;
  for (
    let next;
    (next = crushed({ ...position, isPlain }, () => ({
      kind: 'candy',
      colour: random.oneOf(colours),
    })));
    position = next.after
  )
    candies += next.crush.cells.length;
  if (isPlain) return candies;
  const follows = ahead > 1 && !isDone(position) ? validSwaps(position.board) : [];
  const ends = [position, ...follows.map((second) => foreseen(position, second).after)];
  return totalOf(start.left) - Math.min(...ends.map(({ left }) => totalOf(left)));
}

/** The mean of what a valid swap takes off the goals, or on a plain board of the candies that it crushes. */
export function outlookOf(sight: Sight, swap: Swap): number {
  return range(DRAWS).reduce((sum, draw) => sum + gainInDraw(sight, swap, draw), 0) / DRAWS;
}

export function bestOutlook(sight: Sight): { swap: Swap; gain: number } {
  return validSwaps(sight.board)
    .map((swap) => ({ swap, gain: outlookOf(sight, swap) }))
    .reduce((best, next) => (next.gain > best.gain ? next : best));
}

/** Another swap is clearly better if it gains three more, and half as much again. */
export const isClearlyBetter = (gain: number, other: number): boolean =>
  gain - other >= Math.max(3, other / 2);

/** To follow a swap as the subject, such as `crushes about 5`. */
export function outlookText(
  { isPlain, ahead }: Pick<Sight, 'isPlain' | 'ahead'>,
  gain: number,
): string {
  const about = `about ${Math.round(gain)}`;
  return isPlain
    ? `crushes ${about}`
    : `takes ${about} off the goals${ahead > 1 ? ', with the best swap after it' : ''}`;
}
