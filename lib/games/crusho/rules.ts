import type { Codec, Deal, Game, Sizes } from '@/lib/engine/game';
import { DIRECTIONS } from '@/lib/engine/grid';
import { randomFromSeed, randomFromState, type RandomState } from '@/lib/engine/random';
import {
  afterCrush,
  afterSwap,
  type Board,
  cellsInLines,
  type Colour,
  COLOURS,
  freshBoard,
  hasLine,
  hasValidSwap,
  reshuffled,
  type Swap,
} from './board';

export interface CrushoState {
  board: Board;
  score: number;
  /** How many swaps have been made, and what the latest has scored so far. */
  moves: number;
  gained: number;
  /** The commonest colour of the latest crush. */
  lastCrushed: Colour | null;
  random: RandomState;
}

export type CrushoAction = Swap | 'crush' | 'shuffle';

const SIZES: Sizes = { min: 3, max: 10, usual: 8 };

const AUTOMATIC = ['crush', 'shuffle'] as const;

/** The two automatic actions come first, and then four swaps for each cell. */
const ACTIONS: Codec<CrushoAction> = {
  encode: (action) =>
    typeof action === 'string'
      ? AUTOMATIC.indexOf(action)
      : 2 + action.cell * 4 + DIRECTIONS.indexOf(action.direction),
  decode: (code) =>
    code < 2
      ? AUTOMATIC[code]
      : { cell: Math.floor((code - 2) / 4), direction: DIRECTIONS[(code - 2) % 4] },
};

/** What must happen before the next swap, if anything. */
export function dueAction({ board }: CrushoState): 'crush' | 'shuffle' | null {
  if (hasLine(board)) return 'crush';
  return hasValidSwap(board) ? null : 'shuffle';
}

function deal({ seed, size = SIZES.usual }: Deal): CrushoState {
  const random = randomFromSeed(seed);
  const board = freshBoard(size, random);
  return { board, score: 0, moves: 0, gained: 0, lastCrushed: null, random: random.state() };
}

function crush(state: CrushoState): CrushoState | null {
  const crushed = cellsInLines(state.board);
  if (crushed.length === 0) return null;
  const count = (colour: Colour): number =>
    crushed.filter((cell) => state.board[cell] === colour).length;
  const random = randomFromState(state.random);
  return {
    ...state,
    board: afterCrush(state.board, crushed, random),
    score: state.score + crushed.length,
    gained: state.gained + crushed.length,
    lastCrushed: COLOURS.reduce((most, colour) => (count(colour) > count(most) ? colour : most)),
    random: random.state(),
  };
}

function step(state: CrushoState, action: CrushoAction): CrushoState | null {
  if (action === 'crush') return crush(state);
  if (action === 'shuffle') {
    if (dueAction(state) !== 'shuffle') return null;
    const random = randomFromState(state.random);
    return { ...state, board: reshuffled(state.board, random), random: random.state() };
  }
  const board = hasLine(state.board) ? null : afterSwap(state.board, action);
  return board && { ...state, board, moves: state.moves + 1, gained: 0 };
}

export const crushoEndless: Game<CrushoState, CrushoAction> = {
  id: 'crusho',
  level: 'endless',
  isDefault: true,
  version: 1,
  actions: ACTIONS,
  sizes: SIZES,
  endless: true,
  undoable: true,
  isAutomatic: (action) => typeof action === 'string',
  deal,
  step,
  status: () => 'playing',
  score: (state) => state.score,
};
