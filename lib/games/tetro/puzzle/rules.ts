// Tetro with given pieces and no gravity. A piece stays where it is steered until it is dropped.
import { definePuzzleRules } from '@/lib/engine/puzzle';
import { type Emit, listCodec, withEvents } from '@/lib/engine/rules';
import type { TetroEvent } from '../events';
import { TETRO } from '../manifest';
import { isPress } from '../presses';
import { spinOf } from '../scoring';
import { type Kind, kicked, type Tetromino, tetromino } from '../tetrominoes';
import {
  cellsOf,
  emptyWell,
  fullRows,
  landed,
  slid,
  type Well,
  withLocked,
  withoutRows,
} from '../well';
import { columnsOf, countCovered } from './columns';
import { type Goal, leftAfter } from './goals';
import { EMPTY, TEXT, type TetroPuzzle } from './text';

/** No piece may lock in the top rows of the well, so that there is always room to turn one there. */
export const SKY_ROWS = 8;
/** A piece appears in the lower half of the sky. The upper half is not drawn. */
export const UNSEEN_ROWS = 4;

export interface PuzzleState {
  well: Well;
  /** Null once all have been played. */
  piece: Tetromino | null;
  /** Which kick the piece's last move took, if that was a turn. */
  kick: number | null;
  queue: readonly Kind[];
  held: Kind | null;
  /** The puzzle allows the hold. It may then be used any number of times. */
  canHold: boolean;
  goal: Goal;
  /** How much of the goal is left, as `leftAfter` counts it. */
  left: number;
  placed: number;
  rows: number;
  /** How many key presses the piece may take, and has taken since it was at the top. */
  keys?: number;
  presses: number;
}

const ACTIONS = [
  'left',
  'right',
  'down',
  'drop',
  'turn',
  'turnBack',
  'hold',
  'lift',
  'leftWall',
  'rightWall',
  'floor',
  'leftRepeat',
  'rightRepeat',
] as const;
export type PuzzleAction = (typeof ACTIONS)[number];

const SLIDES = {
  left: [-1, 0, 1],
  right: [1, 0, 1],
  leftRepeat: [-1, 0, 1],
  rightRepeat: [1, 0, 1],
  down: [0, 1, 1],
  leftWall: [-1, 0, Infinity],
  rightWall: [1, 0, Infinity],
  floor: [0, 1, Infinity],
} as const;

function entering(kind: Kind): Tetromino {
  return { ...tetromino(kind), y: UNSEEN_ROWS + Number(kind !== 'I') };
}

export function hasMoved({ kind, x, y, turns }: Tetromino): boolean {
  return turns !== 0 || x !== entering(kind).x || y !== entering(kind).y;
}

/** Brings in the next piece. When there is no other, that is the held one. */
function withNextPiece(state: PuzzleState): PuzzleState {
  const [next, ...queue] = state.queue;
  const kind = next ?? state.held;
  return {
    ...state,
    piece: kind && entering(kind),
    kick: null,
    presses: 0,
    queue,
    held: next ? state.held : null,
  };
}

export const restsTooHigh = (well: Well, piece: Tetromino): boolean =>
  cellsOf(landed(well, piece)).some(([, y]) => y < SKY_ROWS);

function drop(state: PuzzleState, from: Tetromino, emit: Emit<TetroEvent>): PuzzleState | null {
  if (restsTooHigh(state.well, from)) return null;
  const piece = landed(state.well, from);
  const stacked = withLocked(state.well, piece);
  const cleared = fullRows(stacked);
  const well = withoutRows(stacked, cleared);
  const spin = spinOf(state.well, piece, piece === from ? state.kick : null, cleared.length);
  const emptied = well.every((row) => row.every((cell) => cell === null));
  emit?.({ kind: 'dropped', cells: piece.y - from.y });
  emit?.({ kind: 'locked', piece });
  if (cleared.length > 0) {
    emit?.({ kind: 'filled', rows: cleared });
    emit?.({
      kind: 'scored',
      points: 0,
      rows: cleared.length,
      spin,
      emptied,
      backToBack: false,
      run: 0,
    });
  }

  const covers = countCovered(columnsOf(state.well), columnsOf(stacked)) > 0;
  const left =
    state.presses > (state.keys ?? Infinity)
      ? Infinity
      : leftAfter(state.goal, state.left, { rows: cleared.length, spin, emptied, covers });
  const after = {
    ...state,
    well,
    left,
    rows: state.rows + cleared.length,
    placed: state.placed + 1,
  };
  return left === 0 ? { ...after, piece: null } : withNextPiece(after);
}

function step(
  state: PuzzleState,
  action: PuzzleAction,
  emit: Emit<TetroEvent>,
): PuzzleState | null {
  const { well, piece, held, queue } = state;
  if (!piece) return null;
  const presses = state.presses + Number(isPress(action));
  switch (action) {
    case 'drop':
      return drop(state, piece, emit);
    case 'turn':
    case 'turnBack': {
      const turn = kicked(well, piece, action === 'turn' ? 1 : -1);
      emit?.({ kind: 'turned' });
      return turn && { ...state, ...turn, presses };
    }
    case 'hold':
      if (!state.canHold || (!held && queue.length === 0)) return null;
      emit?.({ kind: 'held' });
      return withNextPiece({ ...state, held: piece.kind, queue: held ? [held, ...queue] : queue });
    case 'lift':
      emit?.({ kind: 'held' });
      return hasMoved(piece)
        ? { ...state, piece: entering(piece.kind), kick: null, presses: 0 }
        : null;
    default: {
      const [across, down, cells] = SLIDES[action];
      const next = slid(well, piece, across, down, cells);
      if (across) emit?.({ kind: 'shifted' });
      return next === piece ? null : { ...state, piece: next, kick: null, presses };
    }
  }
}

function start({ board, pieces, goal, hold, keys }: TetroPuzzle): PuzzleState {
  const rows = board.map((row) => [...row].map((mark) => (mark === EMPTY ? null : mark)));
  const well = [...emptyWell(SKY_ROWS + Math.max(4, 6 - rows.length)), ...rows];
  return withNextPiece({
    ...{ well, goal, piece: null, kick: null, queue: pieces, held: null, canHold: hold },
    ...{ left: goal.count, placed: 0, rows: 0, keys, presses: 0 },
  });
}

/** The pieces still to play. The hold lets either of the first two go next. */
export function piecesLeft({ piece, held, queue }: PuzzleState): Kind[] {
  return [piece?.kind, held, ...queue].filter((kind): kind is Kind => Boolean(kind));
}

export const tetroPuzzles = definePuzzleRules(TETRO.level('puzzles'), TEXT, {
  actions: listCodec(ACTIONS),
  start,
  ...withEvents(step),
  isSolved: ({ left }) => left === 0,
  movesMade: ({ placed }) => placed,
  progress: (state) =>
    state.left === 0 ? 1 : state.placed / (state.placed + piecesLeft(state).length + 1),
});
