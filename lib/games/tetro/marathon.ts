import { defineRules, listCodec, type Emit, withEvents } from '@/lib/engine/rules';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { type Bag, drawPiece, firstBag } from './bag';
import type { TetroEvent } from './events';
import { freshLockDelay, isResting, type LockDelay, lockDelayAfter, lockDue } from './lockDelay';
import { TETRO } from './manifest';
import { COUNTING_ACTIONS, isStart } from './presses';
import { type Kind, type Tetromino, tetromino, turned } from './tetrominoes';
import { emptyWell, fullRows, landed, moved, type Well, withLocked, withoutRows } from './well';

const HEIGHT = 20;
/** Rows above the board, in which a piece has room to turn. */
const HIDDEN_ROWS = 3;
export const ROWS_TO_WIN = 40;
export const PREVIEWS = 3;

export const GRADES: Grades = [24_000, 30_000];

const ROWS_PER_SPEED = 5;
/** The time that one cell's fall takes at each speed. */
const FALL_MS = [1000, 800, 620, 470, 350, 260, 190, 135];
/** For clearing no row, one, two, three and four at once, times the speed. */
const POINTS = [0, 100, 300, 500, 800];

export interface MarathonState extends Bag, LockDelay {
  well: Well;
  /** Null before the start and after the end. */
  piece: Tetromino | null;
  held: Kind | null;
  canHold: boolean;
  /** How many pieces have appeared. */
  appeared: number;
  rows: number;
  score: number;
}

const ACTIONS = [
  'start',
  'fall',
  'left',
  'right',
  'down',
  'drop',
  'turn',
  'turnBack',
  'hold',
  ...COUNTING_ACTIONS,
] as const;
export type MarathonAction = (typeof ACTIONS)[number];

/** The speed, which starts at 1. */
export function speedOf({ rows }: MarathonState): number {
  return Math.min(FALL_MS.length, 1 + Math.floor(rows / ROWS_PER_SPEED));
}

function appear(state: MarathonState, kind: Kind): MarathonState {
  const fresh = tetromino(kind);
  // On a high stack it appears a row up, half out of sight.
  const piece =
    moved(state.well, fresh, 0, HIDDEN_ROWS) ?? moved(state.well, fresh, 0, HIDDEN_ROWS - 1);
  return { ...state, piece, appeared: state.appeared + 1, ...freshLockDelay(piece) };
}

function nextPiece(state: MarathonState): MarathonState {
  const [kind, bag] = drawPiece(state, PREVIEWS);
  return appear({ ...state, ...bag }, kind);
}

function lock(state: MarathonState, piece: Tetromino, emit: Emit<TetroEvent>): MarathonState {
  const stacked = withLocked(state.well, piece);
  const cleared = fullRows(stacked);
  emit?.({ kind: 'locked', piece });
  if (cleared.length > 0) emit?.({ kind: 'filled', rows: cleared });
  const after = {
    ...state,
    well: withoutRows(stacked, cleared),
    piece: null,
    canHold: true,
    rows: state.rows + cleared.length,
    score: state.score + POINTS[cleared.length] * speedOf(state),
  };
  return after.rows >= ROWS_TO_WIN ? after : nextPiece(after);
}

function place(
  state: MarathonState,
  from: Tetromino,
  piece: Tetromino | null,
  emit: Emit<TetroEvent>,
): MarathonState | null {
  if (!piece) return null;
  const delay = lockDelayAfter(state, from, piece);
  return delay ? { ...state, piece, ...delay } : lock(state, piece, emit);
}

function step(
  state: MarathonState,
  action: MarathonAction,
  emit: Emit<TetroEvent>,
): MarathonState | null {
  const { well, piece, held, score } = state;
  if (!piece) return isStart(action) ? nextPiece(state) : null;

  switch (action) {
    case 'start':
    case 'startCounted':
      return null;
    case 'left':
    case 'right':
    case 'leftRepeat':
    case 'rightRepeat':
      emit?.({ kind: 'shifted' });
      return place(state, piece, moved(well, piece, action.startsWith('left') ? -1 : 1, 0), emit);
    case 'turn':
    case 'turnBack':
      emit?.({ kind: 'turned' });
      return place(state, piece, turned(well, piece, action === 'turn' ? 1 : -1), emit);
    case 'down':
      return place({ ...state, score: score + 1 }, piece, moved(well, piece, 0, 1), emit);
    case 'fall':
      return place(state, piece, moved(well, piece, 0, 1), emit) ?? lock(state, piece, emit);
    case 'drop': {
      const dropped = landed(well, piece);
      const cells = dropped.y - piece.y;
      emit?.({ kind: 'dropped', cells });
      return lock({ ...state, score: score + 2 * cells }, dropped, emit);
    }
    case 'hold': {
      if (!state.canHold) return null;
      emit?.({ kind: 'held' });
      const holding = { ...state, held: piece.kind, canHold: false };
      return held ? appear(holding, held) : nextPiece(holding);
    }
  }
}

export const tetroMarathon = defineRules<MarathonState, MarathonAction, TetroEvent>(
  TETRO.level('marathon'),
  {
    actions: listCodec(ACTIONS),
    replaysInRealTime: true,
    startsOnMove: true,
    isOpening: isStart,
    isAutomatic: (action) => action === 'fall',
    due(state) {
      const { well, piece, appeared } = state;
      if (!piece) return null;
      if (isResting(well, piece)) return lockDue('fall', state);
      return { action: 'fall', after: FALL_MS[speedOf(state) - 1], restartKey: appeared };
    },
    deal: ({ seed }) => ({
      ...firstBag(seed),
      ...freshLockDelay(null),
      well: emptyWell(HIDDEN_ROWS + HEIGHT),
      piece: null,
      held: null,
      canHold: true,
      appeared: 0,
      rows: 0,
      score: 0,
    }),
    ...withEvents(step),
    status({ rows, piece, appeared }) {
      if (rows >= ROWS_TO_WIN) return 'won';
      return appeared > 0 && !piece ? 'lost' : 'playing';
    },
    score: (state) => state.score,
    race: {
      progress: ({ rows }) => Math.min(1, rows / ROWS_TO_WIN),
      moves: ({ appeared }) => appeared,
    },
    stars: ({ score }) => starsFor(score, GRADES),
  },
);
