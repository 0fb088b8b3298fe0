// A Tetro player, for benchmarks and tests.
import type { Rules } from '@/lib/engine/rules';
import { range } from '@/lib/engine/grid';
import { stackOf } from '@/lib/games/tetro/stack';
import { isFull, type Well } from '@/lib/games/tetro/well';

/** Lower is better: a low, even stack with no covered holes. */
export function untidiness(well: Well): number {
  const { holes, bumps } = stackOf(well);
  const heights = holes + well.flat().filter(Boolean).length;
  return heights * 0.51 + holes * 0.6 + bumps * 0.18 - well.filter(isFull).length;
}

/** The plan for the falling piece that costs least, and the state after it. */
export function bestPlan<State>(
  rules: Rules<State, unknown>,
  state: State,
  plans: readonly string[][],
  cost: (state: State) => number,
): { plan: string[]; after: State } {
  const outcomes = plans.flatMap((plan) => {
    const after = plan.reduce<State | null>((now, action) => now && rules.step(now, action), state);
    return after ? { plan, after, cost: cost(after) } : [];
  });
  return outcomes.reduce((least, next) => (next.cost < least.cost ? next : least));
}

/** Plays a falling-block game to its end, placing each piece by the plan that costs least. */
export function stackPieces<State>(
  rules: Rules<State, unknown>,
  seed: number,
  plans: readonly string[][],
  cost: (state: State) => number,
  isEnough: (state: State) => boolean = () => false,
): string[] {
  let state: State = rules.step(rules.deal({ seed }), 'start')!;
  const actions = ['start'];
  while (rules.status(state) === 'playing' && !isEnough(state)) {
    const best = bestPlan(rules, state, plans, cost);
    actions.push(...best.plan);
    state = best.after;
  }
  return actions;
}

/** Every turn of a piece, dropped in every column. */
export const TETROMINO_PLANS = range(4).flatMap((turns) =>
  range(11).map((column): string[] => [
    ...Array(turns).fill('turn'),
    ...Array(Math.abs(column - 5)).fill(column < 5 ? 'left' : 'right'),
    'drop',
  ]),
);

export function playTetromino<State extends { well: Well }>(
  rules: Rules<State, unknown>,
  seed: number,
  isEnough?: (state: State) => boolean,
): string[] {
  return stackPieces(rules, seed, TETROMINO_PLANS, ({ well }) => untidiness(well), isEnough);
}
