import { neighbour, OPPOSITE, sizeOf } from '@/lib/engine/grid';
import type { Found, SolutionMove } from '@/lib/engine/puzzler';
import type { Swap } from '../board';
import type { Hint } from '../hints';
import { outlookText } from '../outlook';
import type { CrushoAction } from '../rules';
import { validSwaps } from '../trail/board';
import { goOffTogether } from '../trail/pieces';
import { dueAction, movesLeft, totalOf } from '../trail/rules';
import { foreseen, hintFor } from '../trail/swapScore';
import { isStageSolved, type StageState, stepStage } from './stageRules';

const MOST_POSITIONS = 5000;

interface Played {
  before: StageState;
  swap: Swap;
  actions: CrushoAction[];
  after: StageState;
}

export function playSwap(before: StageState, swap: Swap): Played {
  const actions: CrushoAction[] = [swap];
  let after = stepStage(before, swap, null)!;
  for (
    let due;
    !isStageSolved(after) && (due = dueAction(after));
    after = stepStage(after, due, null)!
  )
    actions.push(due);
  return { before, swap, actions, after };
}

/** A pair's blast is centred on the piece that moved, so a pair is tried both ways. */
function swapsOn({ board }: StageState): Swap[] {
  return validSwaps(board).flatMap((swap) => {
    const other = neighbour(swap.cell, swap.direction, sizeOf(board))!;
    return goOffTogether(board[swap.cell], board[other])
      ? [swap, { cell: other, direction: OPPOSITE[swap.direction] }]
      : swap;
  });
}

function whyToSwap({ before, after }: Played): string {
  const { puzzle, outlook, outcome } = after;
  if (outlook !== undefined) return `On average it ${outlookText(puzzle, outlook)}`;
  if (after.isMet)
    return puzzle.goal.kind === 'all'
      ? 'That meets the goals'
      : puzzle.goal.kind === 'pair'
        ? 'The two go off together'
        : `That makes a ${puzzle.goal.kind}`;
  if (outcome.made.length > 0) return `That makes a ${outcome.made[0].kind}, for the next swap`;
  const taken = totalOf(before.left) - totalOf(after.left);
  return `That ${taken > 0 ? `takes ${taken} off the goals, and ` : ''}sets up the next swap`;
}

/** Tries every swap, first those that do most with the candies in view, so that the way found leans on luck as little as it can. */
export function solveStage(start: StageState): Found<SolutionMove<CrushoAction, Hint>> {
  let positions = MOST_POSITIONS;
  function search(state: StageState, swaps: number): Played[] | undefined {
    const inView = (swap: Swap): number => {
      const { after, cleared } = foreseen(state, swap);
      return cleared - 100 * totalOf(after.left);
    };
    const options = swapsOn(state)
      .map((swap) => ({ swap, worth: inView(swap) }))
      .sort((a, b) => b.worth - a.worth)
      .map(({ swap }) => playSwap(state, swap));
    positions -= options.length;
    const [last] = options
      .filter(({ after }) => after.isMet)
      .sort((a, b) => (b.after.outlook ?? 0) - (a.after.outlook ?? 0));
    if (last) return [last];
    for (const played of swaps > 1 ? options : []) {
      const rest = positions > 0 && search(played.after, swaps - 1);
      if (rest) return [played, ...rest];
    }
  }

  for (let swaps = 1; swaps <= movesLeft(start); swaps++) {
    const found = search(start, swaps);
    if (!found) continue;
    return found.map((played) => {
      const mark = hintFor(played.before, played.swap);
      const { cell, direction } = mark;
      const reason = `Move the marked ${played.before.board[cell].kind} ${direction}. ${whyToSwap(played)}.`;
      return { actions: played.actions, reason, mark };
    });
  }
  return positions > 0 ? 'impossible' : 'unproven';
}
