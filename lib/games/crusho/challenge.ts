import { type Deal, defineRules } from '@/lib/engine/rules';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { afterSwap, type Board, cellsInLines, hasLine, type Swap, validSwaps } from './board';
import { CRUSHO } from './manifest';
import {
  type CrushoAction,
  crushoEndless,
  type CrushoEvent,
  type CrushoState,
  dueAction,
  SWAP_RULES,
} from './rules';

export const MOVES = 20;
export const CHALLENGE_GRADES: Grades = [17, 14];
/** Set so that random moves usually lose at 8×8 and greedy ones usually win: `bench:challenge`. */
const TARGET_SHARE = 0.85;

export interface ChallengeState extends CrushoState {
  target: number;
}

/** The swaps that crush the most candies at once, from the top of the board down. */
export function greediestSwaps(board: Board): Swap[] {
  const swaps = validSwaps(board);
  const gains = swaps.map((swap) => cellsInLines(afterSwap(board, swap)!).length);
  const most = Math.max(...gains);
  return swaps.filter((_, index) => gains[index] === most);
}

/** Plays all the moves of a deal, each chosen by `choose`. */
export function playOut(
  deal: Deal,
  choose: (board: Board) => Swap,
): { action: CrushoAction; score: number }[] {
  const steps = [];
  let state = crushoEndless.deal(deal);
  while (state.moves < MOVES || hasLine(state.board)) {
    const action = dueAction(state) ?? choose(state.board);
    state = crushoEndless.step(state, action)!;
    steps.push({ action, score: state.score });
  }
  return steps;
}

/** A target, and the play that reaches it. Low swaps stir the most candies, so they cascade most. */
function plan(deal: Deal): { target: number; line: CrushoAction[] } {
  const steps = playOut(deal, (board) => greediestSwaps(board).at(-1)!);
  const target = Math.round(steps[steps.length - 1].score * TARGET_SHARE);
  const winning = steps.findIndex(({ score }) => score >= target);
  return { target, line: steps.slice(0, winning + 1).map(({ action }) => action) };
}

export const crushoChallenge = defineRules<ChallengeState, CrushoAction, CrushoEvent>(
  CRUSHO.level('challenge'),
  {
    ...SWAP_RULES,
    deal: (deal) => ({ ...crushoEndless.deal(deal), target: plan(deal).target }),
    step(state, action) {
      const after = crushoEndless.step(state, action);
      return after && { ...after, target: state.target };
    },
    status({ board, score, target, moves }) {
      if (score >= target) return 'won';
      return moves >= MOVES && !hasLine(board) ? 'lost' : 'playing';
    },
    score: (state) => state.moves,
    race: {
      progress: ({ score, target }) => Math.min(1, score / target),
      moves: ({ moves }) => moves,
    },
    stars: ({ moves }) => starsFor(moves, CHALLENGE_GRADES),
    winningLine: (deal) => plan(deal).line,
  },
);
