// A puzzle by the trail's rules, with specials, frost, crates and new candies.
import { randomFromSeed } from '@/lib/engine/random';
import type { Emit } from '@/lib/engine/rules';
import { outlookOf } from '../outlook';
import type { CrushoAction } from '../rules';
import { isSpecial } from '../trail/pieces';
import {
  dueAction,
  isDone,
  movesLeft,
  step,
  type TrailEvent,
  type TrailState,
} from '../trail/rules';
import type { StagePuzzle } from './stageText';

export interface StageState extends TrailState {
  puzzle: StagePuzzle;
  isMet: boolean;
  /** Where the goal is a better swap, the outlook of the one that was made. */
  outlook?: number;
}

export function startStage(puzzle: StagePuzzle): StageState {
  const { board, frost, left, colours, isPlain, swaps, fall } = puzzle;
  return {
    ...{ board, frost, left, colours, isPlain, puzzle, goals: left, allowed: swaps },
    ...{ stage: 0, moves: 0, swapped: [], isMet: false, random: randomFromSeed(fall).state() },
    outcome: { chain: 0, candies: 0, blasts: 0, made: [] },
  };
}

function meetsGoal(state: StageState): boolean {
  const { goal } = state.puzzle;
  if (goal.kind === 'better') return (state.outlook ?? 0) >= goal.least;
  if (goal.kind === 'all') return isDone(state);
  return goal.kind === 'pair'
    ? state.swapped.filter((cell) => isSpecial(state.board[cell])).length === 2
    : state.outcome.made.some(({ kind }) => kind === goal.kind);
}

export function stepStage(
  state: StageState,
  action: CrushoAction,
  emit: Emit<TrailEvent>,
): StageState | null {
  const { puzzle } = state;
  const isSwap = typeof action !== 'string';
  const stepped = isSwap && movesLeft(state) === 0 ? null : step(state, action, emit);
  if (!stepped) return null;
  const after = { ...state, ...stepped };
  if (isSwap && puzzle.goal.kind === 'better')
    after.outlook = outlookOf({ ...state, ahead: puzzle.ahead }, action);
  return { ...after, isMet: state.isMet || meetsGoal(after) };
}

/** The goal counts once the cascade that met it has ended. */
export const isStageSolved = (state: StageState): boolean =>
  state.isMet && dueAction(state) !== 'crush';
