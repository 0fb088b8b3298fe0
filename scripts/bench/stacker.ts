// A Tetro player, for benchmarks and tests.
import type { Game } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import { stackOf } from '@/lib/games/tetro/stack';
import { isFull, type Well } from '@/lib/games/tetro/well';

/** Lower is better: a low, even stack with no covered holes. */
export function untidiness(well: Well): number {
  const { holes, bumps } = stackOf(well);
  const heights = holes + well.flat().filter(Boolean).length;
  return heights * 0.51 + holes * 0.6 + bumps * 0.18 - well.filter(isFull).length;
}

/** Plays a falling-block game to its end, placing each piece by the plan that costs least. */
export function stackPieces<State>(
  game: Game<State, unknown>,
  seed: number,
  plans: readonly string[][],
  cost: (state: State) => number,
  isEnough: (state: State) => boolean = () => false,
): string[] {
  let state = game.step(game.deal({ seed }), 'start')!;
  const actions = ['start'];
  while (game.status(state) === 'playing' && !isEnough(state)) {
    const outcomes = plans.flatMap((plan) => {
      const after = plan.reduce<State | null>(
        (now, action) => now && game.step(now, action),
        state,
      );
      return after ? { plan, after, cost: cost(after) } : [];
    });
    const best = outcomes.reduce((least, next) => (next.cost < least.cost ? next : least));
    actions.push(...best.plan);
    state = best.after;
  }
  return actions;
}

/** Every turn of a piece, dropped in every column. */
export const DEEP_PLANS = range(4).flatMap((turns) =>
  range(11).map((column): string[] => [
    ...Array(turns).fill('turn'),
    ...Array(Math.abs(column - 5)).fill(column < 5 ? 'left' : 'right'),
    'drop',
  ]),
);

export function playDeepTetro<State extends { well: Well }>(
  game: Game<State, unknown>,
  seed: number,
  isEnough?: (state: State) => boolean,
): string[] {
  return stackPieces(game, seed, DEEP_PLANS, ({ well }) => untidiness(well), isEnough);
}
