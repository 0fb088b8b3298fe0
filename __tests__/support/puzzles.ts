import { puzzler as blanko } from '@/lib/games/blanko/puzzle/puzzler';
import { puzzler as crusho } from '@/lib/games/crusho/puzzle/puzzler';
import { puzzler as slido } from '@/lib/games/slido/puzzle/puzzler';
import { puzzler as tetro } from '@/lib/games/tetro/puzzle/puzzler';

export const PUZZLERS = { blanko, slido, tetro, crusho };

/** The deal that a query names, or else the reason why it names none. */
export function dealIn(game, query) {
  const read = PUZZLERS[game].rules.parameters.read(new URLSearchParams(query));
  return read.value ?? read.problem;
}

export const startOf = (game, query) => PUZZLERS[game].rules.deal(dealIn(game, query));

export const played = (rules, state, actions) =>
  actions.reduce((now, action) => now && rules.step(now, action), state);

/** The actions of the solver's own solution. */
export const solutionOf = (game, state) =>
  PUZZLERS[game].solve(state).flatMap(({ actions }) => actions);
