import { type Assessment, guessesFor, type Puzzler } from '@/lib/engine/puzzler';
import { neighbour, sizeOf } from '@/lib/engine/grid';
import type { Heap, Swap } from '../board';
import { type Hint, hintsFor } from '../hints';
import { cellName } from '../names';
import type { CrushoAction } from '../rules';
import { movesToWin } from '../trail/movers';
import { draft } from './draft';
import { countCandies, heapOf } from './heap';
import { type CrushoPuzzle, crushoPuzzles, isStage, type PuzzleState, swapsLeft } from './rules';
import { createSearch, type Outcome, outcomesOf } from './search';
import { solveStage } from './stageSearch';
import type { THEMES } from './themes';

const MOST_POSITIONS = { toSolve: 5000, toAssess: 1000 };

const isSameSwap = (one: Swap, other: Swap): boolean =>
  one.cell === other.cell && one.direction === other.direction;

function themeOf(
  solution: readonly Outcome[],
  right: readonly Outcome[],
  wrong: readonly Outcome[],
): keyof typeof THEMES {
  const most = (some: readonly Outcome[]): number =>
    Math.max(...some.map(({ crushes }) => crushes.flat().length));
  const crushes = solution.flatMap((outcome) => outcome.crushes);
  if (solution.some((outcome) => outcome.crushes.length >= 3)) return 'chain';
  if (wrong.some(({ swap }) => solution.some((later) => isSameSwap(later.swap, swap))))
    return 'order';
  if (most(wrong) >= 2 * most(right) + 2) return 'small first';
  if (crushes.some((colours) => colours.length === 4 || colours.length === 5)) return 'long line';
  return new Set(solution[0].crushes[0]).size > 1 ? 'two at once' : 'look ahead';
}

function assess(puzzle: CrushoPuzzle): Assessment | undefined {
  if ('goal' in puzzle) return;
  const { rows, swaps } = puzzle;
  const allowance = { positions: MOST_POSITIONS.toAssess };
  const search = createSearch(allowance);
  const start = heapOf(rows);
  const hasShorter = search(start, swaps - 1) !== 'impossible';
  const solution = search(start, swaps);
  if (!Array.isArray(solution)) return;

  const choices = solution.map((_, made) => {
    const all = outcomesOf(solution[made - 1]?.board ?? start);
    const right = all.filter(({ board }) => Array.isArray(search(board, swaps - made - 1)));
    return { all, right };
  });
  if (allowance.positions < 0) return;
  const guesses = choices.reduce(
    (sum, { all, right }) => sum + guessesFor(all.length, right.length),
    0,
  );
  const chained = solution.reduce((sum, { crushes }) => sum + crushes.length - 1, 0);
  const { all, right } = choices[0];
  return {
    rating: 70 + 200 * solution.length + 150 * guesses + 50 * chained,
    theme: themeOf(
      solution,
      right,
      all.filter((one) => !right.includes(one)),
    ),
    hasIdea: !hasShorter && right.length <= 2 && all.length >= 2 * right.length,
  };
}

function hintFor(board: Heap, { cell, direction }: Swap): Hint {
  const size = sizeOf(board);
  const cells = [cell, neighbour(cell, direction, size)];
  return hintsFor(board).find(
    (hint) =>
      cells.includes(hint.cell) && cells.includes(neighbour(hint.cell, hint.direction, size)),
  )!;
}

function whyToSwap({ board, crushes }: Outcome): string {
  if (countCandies(board) === 0) return 'That empties the board';
  if (crushes.length > 1) return `That starts a chain: some ${crushes[1][0]}s fall into line`;
  const [colour] = crushes[0];
  const left = board.filter((candy) => candy === colour).length;
  return left === 0
    ? `That takes the last of the ${colour}s`
    : `That leaves ${left} ${colour}s, which can still all be lined up`;
}

export const puzzler: Puzzler<CrushoPuzzle, PuzzleState, CrushoAction, Hint> = {
  rules: crushoPuzzles,
  playThrough: movesToWin,
  draft,
  assess,

  solve(state) {
    if (isStage(state)) return solveStage(state);
    const found = createSearch({ positions: MOST_POSITIONS.toSolve })(
      state.board,
      swapsLeft(state),
    );
    if (!Array.isArray(found)) return found;
    return found.map((outcome, made) => {
      const board = found[made - 1]?.board ?? state.board;
      const mark = hintFor(board, outcome.swap);
      const { cell, direction } = mark;
      return {
        actions: [{ cell, direction }, ...outcome.crushes.map(() => 'crush' as const)],
        reason: `Move ${board[cell]} ${cellName(cell, sizeOf(board))} ${direction}. ${whyToSwap(outcome)}.`,
        mark,
      };
    });
  },
};
