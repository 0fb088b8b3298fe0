import { MAX_SEED, randomFromSeed } from '@/lib/engine/random';
import type { CrushoAction } from '../rules';
import { playOut, thoughtful } from './movers';
import { isDone, startOf, type TrailState } from './rules';
import { STAGES } from './stages';

/** The stages whose pictures a seed chooses from. They are named by place, so new stages change no daily. */
const POOL = STAGES.slice(10, 60).filter(({ lesson }) => !lesson);

/** The stage that a seed makes, as a date's does, and a way to win it with three stars. */
export function stageFromSeed(seed: number): { start: TrailState; line: CrushoAction[] } {
  const random = randomFromSeed(seed);
  const design = POOL[random.below(POOL.length)];
  for (;;) {
    const start = startOf({ ...design, seed: random.below(MAX_SEED) }, STAGES.indexOf(design) + 1);
    const { actions, end } = playOut(start, thoughtful, 0);
    if (!isDone(end)) continue;
    const allowed = Math.max(design.moves, Math.ceil((end.moves * 4) / 3));
    return { start: { ...start, allowed }, line: actions };
  }
}
