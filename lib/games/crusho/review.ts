import type { Game } from '@/lib/engine/game';
import { sizeOf } from '@/lib/engine/grid';
import { type Reviewer, statesOf, worstMoments } from '@/lib/engine/review';
import { counted } from '../words';
import { afterSwap, type Board, cellsInLines, type Colour, fallsAfter, type Swap } from './board';
import { crushoChallenge } from './challenge';
import { type Hint, hintsFor } from './hints';
import { cellName } from './names';
import { crushoEndless, type CrushoState } from './rules';

/** How a level weighs its swaps. */
interface Scales<State> {
  game: Game<State, unknown>;
  line: { name: string; valueOf(state: State): number };
  /** The swaps to hold against the player's, as a board would point them out. */
  hintsOf(state: State): Hint[];
  sizeOf(state: State): number;
  /** What a swap does with the candies in view alone. */
  gainOf(state: State, swap: Swap): number;
  /** A gain as what a swap does, such as `crushes 5 candies`. */
  say(gain: number): string;
}

/** Another swap is clearly better if it gains this much more, and half as much again. */
const CLEAR_LEAD = 3;

export function reviewerOf<State>(scales: Scales<State>): Reviewer<State, unknown, Hint> {
  const { game, line, hintsOf, gainOf, say } = scales;
  return {
    game,
    *review(round) {
      const states = statesOf(round);
      const swaps = round.steps.flatMap(({ action }, step) =>
        game.isAutomatic!(action) ? [] : { swap: action as Swap, step },
      );
      const rests = [...swaps.map(({ step }) => step), round.steps.length];
      const points = rests.map((step) => [step, line.valueOf(states[step])] as const);
      const lines = [{ name: line.name, points }];
      yield { lines };

      const slips = swaps
        .map(({ swap, step }, before) => {
          const state = states[step];
          const [best] = hintsOf(state)
            .map((hint) => ({ hint, gain: gainOf(state, hint) }))
            .sort((a, b) => b.gain - a.gain);
          const made = gainOf(state, swap);
          return { ...best, step, name: `Move ${before + 1}`, made, cost: best.gain - made };
        })
        .filter(({ cost, made }) => cost >= Math.max(CLEAR_LEAD, made / 2))
        // The move that won needed to do no more.
        .filter(({ step }) => step !== swaps.at(-1)!.step || game.status(states.at(-1)!) !== 'won');
      const moments = worstMoments(slips, ({ step, name, hint, gain, made }) => ({
        step,
        name,
        words: `With the candies in view, the swap made ${say(made)}. The marked one, ${cellName(hint.cell, scales.sizeOf(states[step]))} ${hint.direction}, ${say(gain)}.`,
        better: [{ cell: hint.cell, direction: hint.direction }],
        mark: hint,
      }));
      const verdict =
        slips.length > 0
          ? `${slips.length} of ${counted(swaps.length, 'move')} had a clearly better swap in view.`
          : 'Nothing to mend: no swap in view was clearly better.';
      yield { lines, moments, verdict };
    },
  };
}

/** How many candies a board's lines and their cascade crush, if no new candy matches any other. */
function crushedInView(board: Board, crushed = 0): number {
  const cells = cellsInLines(board);
  if (cells.length === 0) return crushed;
  const size = sizeOf(board);
  const fallen = fallsAfter(cells, size).map(
    (fall, cell) => board[cell - fall * size] ?? (`unseen ${crushed} ${cell}` as Colour),
  );
  return crushedInView(fallen, crushed + cells.length);
}

export const CRUSHO_REVIEWERS = [crushoEndless, crushoChallenge].map((game) =>
  reviewerOf<CrushoState>({
    game,
    line: { name: 'Score', valueOf: ({ score }) => score },
    hintsOf: ({ board }) => hintsFor(board),
    sizeOf: ({ board }) => sizeOf(board),
    gainOf: ({ board }, swap) => crushedInView(afterSwap(board, swap)!),
    say: (gain) => `crushes ${gain}`,
  }),
);
