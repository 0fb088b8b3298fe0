import type { Status } from '@/lib/engine/game';
import type { Emit } from '@/lib/engine/rules';
import { neighbour, sizeOf } from '@/lib/engine/grid';
import { randomFromSeed, randomFromState, type RandomState } from '@/lib/engine/random';
import type { Grades } from '@/lib/engine/stars';
import { type Colour, COLOURS, type Swap } from '../board';
import type { CrushoAction } from '../rules';
import { afterSwap, coloured, hasValidSwap, reshuffled, UNPLAYABLE } from './board';
import { type Crush, crushed, type Goal, type Goals, hasPair, type Position } from './crush';
import { linesOn } from './lines';
import type { Piece } from './pieces';
import { readPicture, type Stage } from './stage';

export interface TrailState extends Position {
  /** The number of the stage, or of the one whose picture a daily has. It is 0 off the trail. */
  stage: number;
  colours: readonly Colour[];
  goals: Goals;
  /** How many swaps it allows, and how many have been made. */
  allowed: number;
  moves: number;
  /** What the latest swap has led to so far: how many crushes, candies and blasts, and which specials. */
  outcome: { chain: number; candies: number; blasts: number; made: readonly Piece[] };
  random: RandomState;
}

export type TrailEvent =
  | ({ kind: 'swapped' } & Swap)
  | ({ kind: 'crushed'; /** What was still to do before it. */ wanted: Goals } & Crush)
  | { kind: 'shuffled' };

const NOTHING_YET = { chain: 0, candies: 0, blasts: 0, made: [] };

export function startOf(design: Omit<Stage, 'name' | 'tip'>, stage: number): TrailState {
  const { board, frost } = readPicture(design.picture);
  const colours = COLOURS.filter((colour) => design.colours.includes(colour[0]));
  const layers = frost.reduce((sum, count) => sum + count);
  const crates = board.filter(({ kind }) => kind === 'crate').length;
  const goals = { ...design.collect, ...(layers && { frost: layers }), ...(crates && { crates }) };
  const random = randomFromSeed(design.seed);
  const dealt = coloured(board, colours, random);
  if (!dealt) throw new Error(UNPLAYABLE);
  return {
    board: dealt,
    frost,
    left: goals,
    swapped: [],
    stage,
    colours,
    goals,
    allowed: design.moves,
    moves: 0,
    outcome: NOTHING_YET,
    random: random.state(),
  };
}

const isReady = (position: Position): boolean =>
  hasPair(position) || linesOn(position.board).length > 0;

/** What must happen before the next swap, if anything. */
export function dueAction(position: Position): 'crush' | 'shuffle' | null {
  if (isReady(position)) return 'crush';
  return hasValidSwap(position.board) ? null : 'shuffle';
}

/** The position after a swap, before anything is crushed. Null if the swap is not valid. */
export function withSwap({ board, frost, left }: Position, swap: Swap): Position | null {
  const after = afterSwap(board, swap);
  const to = neighbour(swap.cell, swap.direction, sizeOf(board))!;
  return after && { board: after, frost, left, swapped: [to, swap.cell] };
}

function crush(state: TrailState, emit: Emit<TrailEvent>): TrailState | null {
  const { colours, outcome } = state;
  const random = randomFromState(state.random);
  const result = crushed(state, () => ({
    kind: 'candy',
    colour: colours[random.below(colours.length)],
  }));
  if (!result) return null;
  const { pieces, blasts, made } = result.crush;
  emit?.({ kind: 'crushed', wanted: state.left, ...result.crush });
  return {
    ...state,
    ...result.after,
    outcome: {
      chain: outcome.chain + 1,
      candies: outcome.candies + pieces.filter(({ kind }) => kind !== 'crate').length,
      blasts: outcome.blasts + blasts.length,
      made: [...outcome.made, ...made.map(({ piece }) => piece)],
    },
    random: random.state(),
  };
}

export function step(
  state: TrailState,
  action: CrushoAction,
  emit: Emit<TrailEvent> = null,
): TrailState | null {
  if (action === 'crush') return crush(state, emit);
  if (action === 'shuffle') {
    if (dueAction(state) !== 'shuffle') return null;
    const random = randomFromState(state.random);
    const board = reshuffled(state.board, state.colours, random);
    emit?.({ kind: 'shuffled' });
    // A painted board may have no room for another move, which ends the round.
    if (!board) return { ...state, allowed: state.moves };
    return { ...state, board, random: random.state() };
  }
  const after = isReady(state) ? null : withSwap(state, action);
  if (!after) return null;
  emit?.({ kind: 'swapped', ...action });
  return { ...state, ...after, moves: state.moves + 1, outcome: NOTHING_YET };
}

/** A position with no goals, as a lesson may have, is never done. */
export const isDone = ({ left }: Position): boolean =>
  Object.keys(left).length > 0 && totalOf(left) === 0;

export const movesLeft = ({ allowed, moves }: TrailState): number => allowed - moves;

export function statusOf(state: TrailState): Status {
  if (isDone(state)) return 'won';
  return movesLeft(state) > 0 || isReady(state) ? 'playing' : 'lost';
}

/** The moves to spare that earn two stars and three: an eighth of them, and a quarter. */
export function gradesOf({ allowed }: TrailState): Grades {
  return [Math.ceil(allowed / 8), Math.ceil(allowed / 4)];
}

export const goalsOf = ({ goals }: TrailState): Goal[] => Object.keys(goals) as Goal[];

/** Every candy, layer and crate of the goals counts alike. */
export const totalOf = (goals: Goals): number =>
  Object.values(goals).reduce((sum, count) => sum + count, 0);

/** From 0 at the deal to 1 at a win. */
export function progressOf({ goals, left }: TrailState): number {
  return 1 - totalOf(left) / totalOf(goals);
}
