// The rules that the sprint and survival share.
import { range } from '@/lib/engine/grid';
import {
  listCodec,
  type DeclaredRules,
  defineRules,
  type Emit,
  withEvents,
} from '@/lib/engine/rules';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { type Bag, drawPiece, firstBag } from './bag';
import type { TetroEvent } from './events';
import { freshLockDelay, isResting, type LockDelay, lockDelayAfter, lockDue } from './lockDelay';
import { TETRO } from './manifest';
import { COUNTING_ACTIONS, isStart } from './presses';
import { isDifficult, pointsFor, spinOf } from './scoring';
import { type Kind, kicked, type Tetromino, tetromino } from './tetrominoes';
import {
  cellsOf,
  emptyWell,
  fits,
  fullRows,
  landed,
  slid,
  type Well,
  withLocked,
  withoutRows,
} from './well';

const HEIGHT = 20;
/** Above the board there are two rows for a piece to appear in, and two more for it to be kicked into. */
const HIDDEN_ROWS = 4;
const PREVIEWS = 5;
export const SPRINT_ROWS = 40;
export const SPRINT_GRADES: Grades = [150_000, 75_000];
export const SURVIVAL_GRADES: Grades = [30_000, 150_000];

const TOP_SPEED = 20;
/** Cells that fall faster than a frame go together, as one action. */
const SHORTEST_FALL_MS = 16;

export interface ModernState extends Bag, LockDelay {
  well: Well;
  /** Null before the start and after the end. */
  piece: Tetromino | null;
  held: Kind | null;
  canHold: boolean;
  /** How many pieces have appeared, and how many have locked. */
  appeared: number;
  placed: number;
  /** Which kick the piece's last move took, if that was a turn. */
  kick: number | null;
  /** The last clear was a difficult one. */
  lastWasDifficult: boolean;
  /** How many pieces in a row have cleared something. */
  run: number;
  rows: number;
  score: number;
}

const NAMED = [
  'start',
  'lock',
  'left',
  'right',
  'down',
  'drop',
  'turn',
  'turnBack',
  'hold',
  'halfTurn',
  'leftWall',
  'rightWall',
  'floor',
] as const;

/** A number is gravity: a fall of up to that many cells. */
export type ModernAction = (typeof NAMED | typeof COUNTING_ACTIONS)[number] | number;

const ACTIONS = listCodec<ModernAction>([
  ...NAMED,
  ...range(HEIGHT).map((cells) => cells + 1),
  ...COUNTING_ACTIONS,
]);

const TURNS = { turn: 1, turnBack: -1, halfTurn: 2 } as const;

export function survivalSpeed({ rows }: ModernState): number {
  return Math.min(TOP_SPEED, 1 + Math.floor(rows / 10));
}

/** How long one cell's fall takes. */
export function fallMs(speed: number): number {
  return 1000 * (0.8 - 0.007 * (speed - 1)) ** (speed - 1);
}

function appear(state: ModernState, kind: Kind): ModernState {
  const fresh = tetromino(kind);
  const above = { ...fresh, y: fresh.y + HIDDEN_ROWS - 2 + Number(kind === 'I') };
  const piece = fits(state.well, above) ? slid(state.well, above, 0, 1, 1) : null;
  return {
    ...state,
    piece,
    appeared: state.appeared + 1,
    ...freshLockDelay(piece),
    kick: null,
  };
}

function nextPiece(state: ModernState): ModernState {
  const [kind, bag] = drawPiece(state, PREVIEWS);
  return appear({ ...state, ...bag }, kind);
}

function modernRules(
  speedOf: (state: ModernState) => number,
  goal: number,
): Omit<DeclaredRules<ModernState, ModernAction, TetroEvent>, 'race' | 'score'> {
  function lock(state: ModernState, piece: Tetromino, emit: Emit<TetroEvent>): ModernState {
    const stacked = withLocked(state.well, piece);
    const cleared = fullRows(stacked);
    const [well, rows] = [withoutRows(stacked, cleared), cleared.length];
    const spin = spinOf(state.well, piece, state.kick, rows);
    const difficult = isDifficult({ rows, spin });
    const emptied = well.every((row) => row.every((cell) => cell === null));
    const feat = {
      rows,
      spin,
      emptied,
      backToBack: difficult && state.lastWasDifficult,
      run: rows > 0 ? state.run : 0,
    };
    const points = pointsFor(feat, speedOf(state));
    emit?.({ kind: 'locked', piece });
    if (rows > 0) emit?.({ kind: 'filled', rows: cleared });
    if (points > 0) emit?.({ kind: 'scored', points, ...feat });

    const after = {
      ...state,
      well,
      piece: null,
      canHold: true,
      placed: state.placed + 1,
      lastWasDifficult: rows > 0 ? difficult : state.lastWasDifficult,
      run: rows > 0 ? state.run + 1 : 0,
      rows: state.rows + rows,
      score: state.score + points,
    };
    const isAbove = cellsOf(piece).every(([, y]) => y < HIDDEN_ROWS);
    return after.rows >= goal || isAbove ? after : nextPiece(after);
  }

  function place(
    state: ModernState,
    piece: Tetromino,
    kick: number | null,
    emit: Emit<TetroEvent>,
  ): ModernState | null {
    const from = state.piece!;
    if (piece === from) return null;
    const delay = lockDelayAfter(state, from, piece);
    return delay ? { ...state, piece, kick, ...delay } : lock({ ...state, kick }, piece, emit);
  }

  function step(
    state: ModernState,
    action: ModernAction,
    emit: Emit<TetroEvent>,
  ): ModernState | null {
    const { well, piece, held, score } = state;
    if (!piece) return isStart(action) ? nextPiece(state) : null;
    if (typeof action === 'number')
      return place(state, slid(well, piece, 0, 1, action), null, emit);

    switch (action) {
      case 'start':
      case 'startCounted':
        return null;
      case 'lock':
        return isResting(well, piece) ? lock(state, piece, emit) : null;
      case 'left':
      case 'right':
      case 'leftRepeat':
      case 'rightRepeat':
      case 'leftWall':
      case 'rightWall': {
        const cells = action.endsWith('Wall') ? Infinity : 1;
        emit?.({ kind: 'shifted' });
        return place(
          state,
          slid(well, piece, action.startsWith('left') ? -1 : 1, 0, cells),
          null,
          emit,
        );
      }
      case 'turn':
      case 'turnBack':
      case 'halfTurn': {
        const turn = kicked(well, piece, TURNS[action]);
        emit?.({ kind: 'turned' });
        return turn && place(state, turn.piece, turn.kick, emit);
      }
      case 'down':
      case 'floor': {
        const lower = slid(well, piece, 0, 1, action === 'down' ? 1 : Infinity);
        return place({ ...state, score: score + lower.y - piece.y }, lower, null, emit);
      }
      case 'drop': {
        const dropped = landed(well, piece);
        const cells = dropped.y - piece.y;
        emit?.({ kind: 'dropped', cells });
        return lock(
          { ...state, score: score + 2 * cells, kick: cells > 0 ? null : state.kick },
          dropped,
          emit,
        );
      }
      case 'hold': {
        if (!state.canHold) return null;
        emit?.({ kind: 'held' });
        const holding = { ...state, held: piece.kind, canHold: false };
        return held ? appear(holding, held) : nextPiece(holding);
      }
    }
  }

  return {
    actions: ACTIONS,
    replaysInRealTime: true,
    startsOnMove: true,
    isOpening: isStart,
    isAutomatic: (action) => typeof action === 'number' || action === 'lock',
    due(state) {
      const { well, piece, appeared } = state;
      if (!piece) return null;
      if (isResting(well, piece)) return lockDue('lock', state);
      const ms = fallMs(speedOf(state));
      const cells = Math.min(HEIGHT, Math.ceil(SHORTEST_FALL_MS / ms));
      return { action: cells, after: cells * ms, restartKey: appeared };
    },
    deal: ({ seed }) => ({
      ...firstBag(seed),
      ...freshLockDelay(null),
      ...{ well: emptyWell(HIDDEN_ROWS + HEIGHT), piece: null, held: null, canHold: true },
      ...{ appeared: 0, placed: 0, kick: null, lastWasDifficult: false, run: 0, rows: 0, score: 0 },
    }),
    ...withEvents(step),
    status({ rows, piece, appeared }) {
      if (rows >= goal) return 'won';
      return appeared > 0 && !piece ? 'lost' : 'playing';
    },
  };
}

export const tetroSprint = defineRules<ModernState, ModernAction, TetroEvent>(
  TETRO.level('sprint'),
  {
    ...modernRules(() => 1, SPRINT_ROWS),
    race: { progress: ({ rows }) => Math.min(1, rows / SPRINT_ROWS) },
    score: (_, ms) => ms,
    stars: (_, ms) => starsFor(ms, SPRINT_GRADES),
  },
);

export const tetroSurvival = defineRules<ModernState, ModernAction, TetroEvent>(
  TETRO.level('survival'),
  {
    ...modernRules(survivalSpeed, Infinity),
    endsOnNewDeal: true,
    race: { progress: ({ score }) => score, moves: ({ placed }) => placed },
    score: (state) => state.score,
    stars: ({ score, rows }) => (rows < 10 ? 0 : starsFor(score, SURVIVAL_GRADES)),
  },
);
