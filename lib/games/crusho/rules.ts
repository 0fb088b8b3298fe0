import {
  type Codec,
  type Deal,
  type DeclaredRules,
  defineRules,
  type Emit,
  withEvents,
} from '@/lib/engine/rules';
import { DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { randomFromSeed, randomFromState, type RandomState } from '@/lib/engine/random';
import {
  afterCrush,
  afterSwap,
  type Board,
  cellsInLines,
  type Colour,
  COLOURS,
  fallsAfter,
  freshBoard,
  hasLine,
  hasValidSwap,
  reshuffled,
  type Swap,
} from './board';
import { CRUSHO, SIZES } from './manifest';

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

export type CrushoEvent =
  | ({ kind: 'swapped'; ready: number } & Swap)
  | {
      kind: 'crushed';
      cells: readonly number[];
      colours: readonly Colour[];
      /** For each cell, how far the candy that is now in it has come. */
      falls: readonly number[];
      /** Another line is ready. */
      more: boolean;
    }
  | { kind: 'shuffled' };

export const GRADES: Grades = [150, 500];

const AUTOMATIC = ['crush', 'shuffle'] as const;

/** The two automatic actions come first, and then four swaps for each cell. */
export const ACTIONS: Codec<CrushoAction> = {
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

function crush(state: CrushoState, emit: Emit<CrushoEvent>): CrushoState | null {
  const crushed = cellsInLines(state.board);
  if (crushed.length === 0) return null;
  const count = (colour: Colour): number =>
    crushed.filter((cell) => state.board[cell] === colour).length;
  const random = randomFromState(state.random);
  const board = afterCrush(state.board, crushed, random);

  emit?.({
    kind: 'crushed',
    cells: crushed,
    colours: crushed.map((cell) => state.board[cell]),
    falls: fallsAfter(crushed, sizeOf(board)),
    more: hasLine(board),
  });
  return {
    ...state,
    board,
    score: state.score + crushed.length,
    gained: state.gained + crushed.length,
    lastCrushed: COLOURS.reduce((most, colour) => (count(colour) > count(most) ? colour : most)),
    random: random.state(),
  };
}

function step(
  state: CrushoState,
  action: CrushoAction,
  emit: Emit<CrushoEvent>,
): CrushoState | null {
  if (action === 'crush') return crush(state, emit);
  if (action === 'shuffle') {
    if (dueAction(state) !== 'shuffle') return null;
    const random = randomFromState(state.random);
    emit?.({ kind: 'shuffled' });
    return { ...state, board: reshuffled(state.board, random), random: random.state() };
  }
  const board = hasLine(state.board) ? null : afterSwap(state.board, action);
  if (!board) return null;
  emit?.({ kind: 'swapped', ...action, ready: cellsInLines(board).length });
  return { ...state, board, moves: state.moves + 1, gained: 0 };
}

/** The rules of the endless level, on which the challenge builds. */
export const SWAP_RULES: DeclaredRules<CrushoState, CrushoAction, CrushoEvent> = {
  actions: ACTIONS,
  undoable: true,
  isAutomatic: (action) => typeof action === 'string',
  due(state) {
    const action = dueAction(state);
    return action && { action, after: 'settled', canWait: action === 'crush' };
  },
  deal,
  ...withEvents(step),
  status: () => 'playing',
  score: (state) => state.score,
  race: { progress: ({ score }) => score, moves: ({ moves }) => moves },
  stars: ({ score }) => starsFor(score, GRADES),
};

export const crushoEndless = defineRules(CRUSHO.level('endless'), {
  ...SWAP_RULES,
  allowsRetry: true,
  endsOnNewDeal: true,
});
