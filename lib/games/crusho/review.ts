import { pluralize } from '@/lib/engine/format';
import { type Reviewer, worstMoments } from '@/lib/engine/review';
import { lengthOf, movesAfter, statesOf } from '@/lib/engine/round';
import type { Rules } from '@/lib/engine/rules';
import { COLOURS, type Swap } from './board';
import { crushoChallenge } from './challenge';
import type { Hint } from './hints';
import { crushoMade } from './made';
import { bestOutlook, isClearlyBetter, outlookOf, outlookText, type Sight } from './outlook';
import { writeStagePuzzle } from './puzzle/stageText';
import { crushoEndless, type CrushoState } from './rules';
import { crushoTrail } from './trail/level';
import { movesLeft, progressOf, type TrailState } from './trail/rules';
import { hintFor } from './trail/swapScore';

/** Only this many of a long round's latest swaps are looked at. */
const MOST_SWAPS = 200;

export function plainSight({ board }: CrushoState): Sight {
  const pieces = board.map((colour) => ({ kind: 'candy' as const, colour }));
  return {
    board: pieces,
    frost: board.map(() => 0),
    left: {},
    swapped: [],
    isPlain: true,
    colours: COLOURS,
    ahead: 1,
  };
}

export function trailSight(state: TrailState): Sight {
  const { board, frost, left, colours } = state;
  return { board, frost, left, colours, swapped: [], ahead: Math.min(2, movesLeft(state)) };
}

function reviewerOf<State>(
  rules: Rules<State, unknown>,
  sightOf: (state: State) => Sight,
  line: { name: string; valueOf(state: State): number },
): Reviewer<State, unknown, Hint> {
  return {
    rules,
    *review(round) {
      const states = statesOf(round);
      const swaps = movesAfter(round, 0)
        .flatMap(({ action }, step) =>
          rules.isAutomatic(action) ? [] : { swap: action as Swap, step },
        )
        .map((made, before) => ({ ...made, name: `Move ${before + 1}` }));
      const rests = [...swaps.map(({ step }) => step), lengthOf(round)];
      const lines = [
        {
          name: line.name,
          points: rests.map((step) => [step, line.valueOf(states[step])] as const),
        },
      ];
      yield { lines };

      // The winning move is never a slip, however little it crushed.
      const judged = swaps.slice(
        -MOST_SWAPS,
        rules.status(states.at(-1)!) === 'won' ? -1 : undefined,
      );
      const slips = judged.flatMap((made) => {
        const sight = sightOf(states[made.step]);
        const [gain, best] = [outlookOf(sight, made.swap), bestOutlook(sight)];
        return isClearlyBetter(best.gain, gain)
          ? { ...made, sight, gain, best, cost: best.gain - gain }
          : [];
      });
      const moments = worstMoments(slips, ({ step, name, swap, sight, gain, best }) => {
        const mark = hintFor(sight, best.swap);
        const goal = { kind: 'better' as const, least: Math.floor((gain + best.gain) / 2) };
        return {
          step,
          name,
          words: `On average, the swap that was played ${outlookText(sight, gain)}.`,
          question: `Yours ${outlookText(sight, gain)}. Find one that does clearly more.`,
          played: hintFor(sight, swap),
          advice: `The marked swap ${outlookText(sight, best.gain)}.`,
          mark,
          puzzle: writeStagePuzzle({ ...sight, goal, swaps: 1, fall: 0 }),
        };
      });
      const verdict =
        slips.length > 0
          ? `${slips.length} of ${pluralize(Math.min(swaps.length, MOST_SWAPS), 'move')} had a clearly better swap.`
          : 'No one swap was far behind the best, though small gains add up.';
      yield { lines, moments, verdict };
    },
  };
}

export const CRUSHO_REVIEWERS = [
  ...[crushoEndless, crushoChallenge].map((rules) =>
    reviewerOf<CrushoState>(rules, plainSight, { name: 'Score', valueOf: ({ score }) => score }),
  ),
  ...[crushoTrail, crushoMade].map((rules) =>
    reviewerOf(rules, trailSight, {
      name: 'Percent of goals met',
      valueOf: (state) => Math.round(100 * progressOf(state)),
    }),
  ),
];
