import { DIRECTIONS, OPPOSITE, range, type Direction } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import type { Reviewer } from '@/lib/engine/review';
import { lengthOf, playAll, startRound, type Round } from '@/lib/engine/round';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { REVIEWERS } from '@/lib/games/reviewers';
import { slido } from '@/lib/games/slido/classic';
import { createShortestSolver } from '@/lib/games/slido/solver/shortest';
import { isSolved, slide } from '@/lib/games/slido/tiles';
import { tetroSprint } from '@/lib/games/tetro/modern';
import { timed } from './figures';
import { spread } from './positions';
import { playTetromino } from './stacker';

const ROUNDS = 20;
/** This share of wrong moves makes a 4×4 round of about 150. */
const SLIPS_IN_100 = 50;

function roundOf(
  rules: Reviewer['rules'],
  deal: Round['deal'],
  actions: readonly unknown[],
): Round {
  return playAll(
    startRound(rules, deal, 'bench'),
    actions.map((action) => ({ action, gap: 0 })),
  );
}

function timeReview(round: Round): number {
  const { review } = REVIEWERS.find(({ rules }) => rules === round.rules)!;
  return timed(() => [...review(round)]).ms;
}

/** Sets reviewing a round against solving each of its positions from scratch. Both have their tables built. */
export function measureReviews(): void {
  const solve = createShortestSolver(4);
  const fromScratch = range(ROUNDS).fill(0);
  const slidoRounds = range(ROUNDS).map((seed) => {
    const random = randomFromSeed(seed);
    const moves: Direction[] = [];
    let { tiles } = slido.deal({ seed, size: 4 });
    while (!isSolved(tiles)) {
      const { value, ms } = timed(() => solve(tiles));
      fromScratch[seed] += ms;
      const others = DIRECTIONS.filter(
        (way) => slide(tiles, way) && OPPOSITE[way] !== moves.at(-1),
      );
      moves.push(random.below(100) < SLIPS_IN_100 ? random.shuffled(others)[0] : value.moves[0]);
      tiles = slide(tiles, moves.at(-1)!)!;
    }
    return roundOf(slido, { seed, size: 4 }, moves);
  });
  timeReview(slidoRounds[0]);

  const sprints = range(ROUNDS).map((seed) =>
    roundOf(tetroSprint, { seed }, playTetromino(tetroSprint, seed)),
  );
  const stages = range(ROUNDS).map((place) => {
    const deal = { seed: 0, stage: 3 * (place + 1) };
    return roundOf(crushoTrail, deal, crushoTrail.winningLine!(deal));
  });
  console.table({
    '4×4 round, moves': spread(slidoRounds.map(lengthOf)),
    'its review, ms': spread(slidoRounds.map(timeReview)),
    'from scratch, ms': spread(fromScratch),
    'a sprint’s review, ms': spread(sprints.map(timeReview)),
    'a stage’s review, ms': spread(stages.map(timeReview)),
  });
}
