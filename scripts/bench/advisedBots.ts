// Plain bots, which make the review's move instead of their own wherever a review would mark theirs.
import { randomFromSeed } from '@/lib/engine/random';
import type { Rules } from '@/lib/engine/rules';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { bestOutlook, isClearlyBetter, outlookOf, type Sight } from '@/lib/games/crusho/outlook';
import { plainSight, trailSight } from '@/lib/games/crusho/review';
import { validSwaps } from '@/lib/games/crusho/trail/board';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { type ModernState, tetroSprint } from '@/lib/games/tetro/modern';
import { coveringMoment } from '@/lib/games/tetro/review/moments';
import { type Lock, locksFrom } from '@/lib/games/tetro/review/reach';
import { coveredBy } from '@/lib/games/tetro/review/turns';
import { cellsOf } from '@/lib/games/tetro/well';
import { sum } from './figures';

/** Puts each piece as low as it will go. */
export function sprintRows(seed: number, isAdvised: boolean): number {
  const random = randomFromSeed(seed);
  const depthOf = ({ piece }: Lock): number => sum(cellsOf(piece).map(([, y]) => y));
  let state = tetroSprint.step(tetroSprint.deal({ seed }), 'start')!;
  while (tetroSprint.status(state) === 'playing') {
    const locks = locksFrom(tetroSprint, state);
    const [own] = random.shuffled(locks).sort((a, b) => depthOf(b) - depthOf(a));
    if (!own) break;
    const turn = { ...own, step: 0, end: 0, before: state, covered: coveredBy(state.well, own) };
    const better =
      isAdvised && turn.covered > 0 && coveringMoment(tetroSprint, turn, 1)?.mark.better;
    const isBetter = ({ piece }: Lock): boolean =>
      Boolean(better) && JSON.stringify(piece) === JSON.stringify(better);
    const chosen = better
      ? (locks.find(isBetter) ??
        locksFrom(tetroSprint, tetroSprint.step(state, 'hold')!).find(isBetter)!)
      : own;
    state = chosen.after as ModernState;
  }
  return Math.min(40, state.rows);
}

/** Makes any swap that it sees. Gives 1 for a win. */
function swapToEnd<State>(
  rules: Rules<State, unknown>,
  start: State,
  sightOf: (state: State) => Sight,
  isAdvised: boolean,
  seed: number,
): number {
  const random = randomFromSeed(seed);
  let state = start;
  while (rules.status(state) === 'playing') {
    let action = rules.due(state)?.action;
    if (!action) {
      const sight = sightOf(state);
      const own = random.oneOf(validSwaps(sight.board));
      const best = isAdvised && bestOutlook(sight);
      action = best && isClearlyBetter(best.gain, outlookOf(sight, own)) ? best.swap : own;
    }
    state = rules.step(state, action)!;
  }
  return Number(rules.status(state) === 'won');
}

export const challengeWins = (seed: number, isAdvised: boolean): number =>
  swapToEnd(crushoChallenge, crushoChallenge.deal({ seed }), plainSight, isAdvised, seed);

export const trailWins = (seed: number, isAdvised: boolean): number =>
  swapToEnd(
    crushoTrail,
    crushoTrail.deal({ seed: 0, stage: (seed % 60) + 1 }),
    trailSight,
    isAdvised,
    seed,
  );
