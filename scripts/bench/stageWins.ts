import { range } from '@/lib/engine/grid';
import { validSwaps } from '@/lib/games/crusho/trail/board';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { playOut, thoughtful, type Mover } from '@/lib/games/crusho/trail/movers';
import { isDone } from '@/lib/games/crusho/trail/rules';

export const TRIES = 100;

export type Wins = Record<'random' | 'thoughtful', number>;

const atRandom: Mover = ({ board }, random) => random.shuffled(validSwaps(board))[0];

/** It makes the thoughtful mover's swap half of the time, and otherwise any. */
export const casual: Mover = (position, random) =>
  (random.below(2) ? thoughtful : atRandom)(position, random);

/** How many of its tries at a stage each mover wins. */
export function winsAt(stage: number): Wins {
  const start = crushoTrail.deal({ seed: 0, stage });
  const winsOf = (mover: Mover): number =>
    range(TRIES).filter((attempt) => isDone(playOut(start, mover, attempt).end)).length;
  return { random: winsOf(atRandom), thoughtful: winsOf(thoughtful) };
}
