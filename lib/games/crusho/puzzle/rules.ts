// Crusho has two kinds of puzzle: a heap to empty, and a small stage by the trail's rules.
import { definePuzzleRules, type PuzzleText } from '@/lib/engine/puzzle';
import { type Emit, withEvents } from '@/lib/engine/rules';
import { hasLine } from '../board';
import { CRUSHO } from '../manifest';
import { ACTIONS, type CrushoAction, type CrushoEvent } from '../rules';
import { dueAction, type TrailEvent } from '../trail/rules';
import {
  countCandies,
  heapOf,
  type HeapPuzzle,
  type HeapState,
  readHeapPuzzle,
  stepHeap,
  writeHeapPuzzle,
} from './heap';
import { isStageSolved, type StageState, startStage, stepStage } from './stageRules';
import { readStagePuzzle, STAGE_NAMES, type StagePuzzle, writeStagePuzzle } from './stageText';

export type CrushoPuzzle = HeapPuzzle | StagePuzzle;
export type PuzzleState = HeapState | StageState;
export type PuzzleEvent = CrushoEvent | TrailEvent;

export const isStage = (state: PuzzleState): state is StageState => 'goal' in state.puzzle;

export const swapsLeft = ({ puzzle, moves }: PuzzleState): number => puzzle.swaps - moves;

const isSolved = (state: PuzzleState): boolean =>
  isStage(state) ? isStageSolved(state) : countCandies(state.board) === 0;

const TEXT: PuzzleText<CrushoPuzzle> = {
  names: ['board', 'moves', ...STAGE_NAMES],
  example: { rows: ['___', 'rrg', 'ggr'], swaps: 1 },
  read: (params) => (params.has('goal') ? readStagePuzzle(params) : readHeapPuzzle(params)),
  write: (puzzle) => ('goal' in puzzle ? writeStagePuzzle(puzzle) : writeHeapPuzzle(puzzle)),
};

export const crushoPuzzles = definePuzzleRules<
  CrushoPuzzle,
  PuzzleState,
  CrushoAction,
  PuzzleEvent
>(CRUSHO.level('puzzles'), TEXT, {
  actions: ACTIONS,
  start: (puzzle) =>
    'goal' in puzzle ? startStage(puzzle) : { board: heapOf(puzzle.rows), puzzle, moves: 0 },
  ...withEvents((state: PuzzleState, action: CrushoAction, emit: Emit<PuzzleEvent>) =>
    isStage(state) ? stepStage(state, action, emit) : stepHeap(state, action, emit),
  ),
  isAutomatic: (action) => typeof action === 'string',
  due(state) {
    const action = isStage(state) ? dueAction(state) : hasLine(state.board) ? 'crush' : null;
    return action && !isSolved(state) ? { action, after: 'settled' } : null;
  },
  isSolved,
  movesMade: ({ moves }) => moves,
  progress: (state) => (isSolved(state) ? 1 : state.moves / (state.puzzle.swaps + 1)),
});
