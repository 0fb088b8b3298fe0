// The rules that the sprint and survival share.
import { type Codec, type Game, type Tell, telling } from '@/lib/engine/game';
import { identityOf } from '@/lib/engine/manifest';
import { randomFromSeed, randomFromState, type RandomState } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import type { TetroEvent } from './events';
import { TETRO } from './manifest';
import { isDifficult, pointsFor, spinOf } from './scoring';
import { type Kind, KINDS, kicked, type Tetromino, tetromino } from './tetrominoes';
import {
  cellsOf,
  emptyWell,
  fits,
  fullRows,
  landed,
  moved,
  type Well,
  withLocked,
  withoutRows,
} from './well';

const HEIGHT = 20;
/** Two rows to appear in, and two more to be kicked into. */
const HIDDEN_ROWS = 4;
export const PREVIEWS = 5;
export const SPRINT_ROWS = 40;
export const SPRINT_GRADES: Grades = [150_000, 75_000];
export const SURVIVAL_GRADES: Grades = [30_000, 150_000];

const LOCK_MS = 500;
const MOST_RESETS = 15;
const TOP_SPEED = 20;
/** Cells that fall faster than a frame go together, as one action. */
const SHORTEST_FALL_MS = 16;

export interface ModernState {
  well: Well;
  /** Null before the start and after the end. */
  piece: Tetromino | null;
  queue: readonly Kind[];
  held: Kind | null;
  canHold: boolean;
  /** How many pieces have appeared, and how many have locked. */
  appeared: number;
  placed: number;
  /** The lowest that the piece has been, and its moves since it came to rest that low. */
  lowest: number;
  resets: number;
  /** Which kick the piece's last move took, if that was a turn. */
  kick: number | null;
  /** The last clear was a difficult one. */
  primed: boolean;
  /** How many pieces in a row have cleared something. */
  run: number;
  rows: number;
  score: number;
  random: RandomState;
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
export type ModernAction = (typeof NAMED)[number] | number;

const ACTIONS: Codec<ModernAction> = {
  encode: (action) =>
    typeof action === 'number' ? NAMED.length - 1 + action : NAMED.indexOf(action),
  decode: (code) =>
    NAMED[code] ?? (code < NAMED.length + HEIGHT ? code - NAMED.length + 1 : undefined),
};

const TURNS = { turn: 1, turnBack: -1, halfTurn: 2 } as const;

export function survivalSpeed({ rows }: ModernState): number {
  return Math.min(TOP_SPEED, 1 + Math.floor(rows / 10));
}

/** How long one cell's fall takes. */
export function fallMs(speed: number): number {
  return 1000 * (0.8 - 0.007 * (speed - 1)) ** (speed - 1);
}

const isResting = (well: Well, piece: Tetromino): boolean => !moved(well, piece, 0, 1);

/** The piece as far that way as it can go, up to this many cells. */
function slid(
  well: Well,
  piece: Tetromino,
  across: number,
  down: number,
  cells: number,
): Tetromino {
  const next = cells > 0 && moved(well, piece, across, down);
  return next ? slid(well, next, across, down, cells - 1) : piece;
}

function appear(state: ModernState, kind: Kind): ModernState {
  const fresh = tetromino(kind);
  const above = { ...fresh, y: fresh.y + HIDDEN_ROWS - 2 + Number(kind === 'I') };
  const piece = fits(state.well, above) ? slid(state.well, above, 0, 1, 1) : null;
  return {
    ...state,
    piece,
    appeared: state.appeared + 1,
    lowest: piece?.y ?? 0,
    resets: 0,
    kick: null,
  };
}

function nextPiece(state: ModernState): ModernState {
  const [kind, ...queue] = state.queue;
  if (queue.length >= PREVIEWS) return appear({ ...state, queue }, kind);
  const random = randomFromState(state.random);
  return appear(
    { ...state, queue: [...queue, ...random.shuffled(KINDS)], random: random.state() },
    kind,
  );
}

function modernRules(
  speedOf: (state: ModernState) => number,
  goal: number,
): Omit<Game<ModernState, ModernAction, TetroEvent>, 'id' | 'level'> {
  function lock(state: ModernState, piece: Tetromino, tell: Tell<TetroEvent>): ModernState {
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
      backToBack: difficult && state.primed,
      run: rows > 0 ? state.run : 0,
    };
    const points = pointsFor(feat, speedOf(state));
    tell?.({ kind: 'locked', piece });
    if (rows > 0) tell?.({ kind: 'filled', rows: cleared });
    if (points > 0) tell?.({ kind: 'scored', points, ...feat });

    const after = {
      ...state,
      well,
      piece: null,
      canHold: true,
      placed: state.placed + 1,
      primed: rows > 0 ? difficult : state.primed,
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
    tell: Tell<TetroEvent>,
  ): ModernState | null {
    const from = state.piece!;
    if (piece === from) return null;
    if (piece.y > state.lowest) return { ...state, piece, kick, lowest: piece.y, resets: 0 };
    const wasResting = isResting(state.well, from);
    // With its resets spent, a piece that was kicked into the air locks as it comes to rest.
    if (state.resets >= MOST_RESETS && !wasResting && isResting(state.well, piece))
      return lock({ ...state, kick }, piece, tell);
    return { ...state, piece, kick, resets: state.resets + Number(wasResting) };
  }

  function step(
    state: ModernState,
    action: ModernAction,
    tell: Tell<TetroEvent>,
  ): ModernState | null {
    const { well, piece, held, score } = state;
    if (!piece) return action === 'start' ? nextPiece(state) : null;
    if (typeof action === 'number')
      return place(state, slid(well, piece, 0, 1, action), null, tell);

    switch (action) {
      case 'start':
        return null;
      case 'lock':
        return isResting(well, piece) ? lock(state, piece, tell) : null;
      case 'left':
      case 'right':
      case 'leftWall':
      case 'rightWall': {
        const cells = action.endsWith('Wall') ? Infinity : 1;
        tell?.({ kind: 'shifted' });
        return place(
          state,
          slid(well, piece, action.startsWith('left') ? -1 : 1, 0, cells),
          null,
          tell,
        );
      }
      case 'turn':
      case 'turnBack':
      case 'halfTurn': {
        const turn = kicked(well, piece, TURNS[action]);
        tell?.({ kind: 'turned' });
        return turn && place(state, turn.piece, turn.kick, tell);
      }
      case 'down':
      case 'floor': {
        const lower = slid(well, piece, 0, 1, action === 'down' ? 1 : Infinity);
        return place({ ...state, score: score + lower.y - piece.y }, lower, null, tell);
      }
      case 'drop': {
        const dropped = landed(well, piece);
        const cells = dropped.y - piece.y;
        tell?.({ kind: 'dropped', cells });
        return lock(
          { ...state, score: score + 2 * cells, kick: cells > 0 ? null : state.kick },
          dropped,
          tell,
        );
      }
      case 'hold': {
        if (!state.canHold) return null;
        tell?.({ kind: 'held' });
        const holding = { ...state, held: piece.kind, canHold: false };
        return held ? appear(holding, held) : nextPiece(holding);
      }
    }
  }

  return {
    version: 1,
    actions: ACTIONS,
    timed: true,
    startsOnMove: true,
    opening: 'start',
    isAutomatic: (action) => typeof action === 'number' || action === 'lock',
    due(state) {
      const { well, piece, appeared, lowest, resets } = state;
      if (!piece) return null;
      if (isResting(well, piece))
        return {
          action: 'lock',
          after: LOCK_MS,
          beat: `${appeared} ${lowest} ${Math.min(resets, MOST_RESETS)}`,
        };
      const ms = fallMs(speedOf(state));
      const cells = Math.min(HEIGHT, Math.ceil(SHORTEST_FALL_MS / ms));
      return { action: cells, after: cells * ms, beat: appeared };
    },
    deal({ seed }) {
      const random = randomFromSeed(seed);
      const queue = random.shuffled(KINDS);
      return {
        ...{ well: emptyWell(HIDDEN_ROWS + HEIGHT), piece: null, queue, held: null, canHold: true },
        ...{ appeared: 0, placed: 0, lowest: 0, resets: 0, kick: null, primed: false, run: 0 },
        ...{ rows: 0, score: 0, random: random.state() },
      };
    },
    ...telling(step),
    status({ rows, piece, appeared }) {
      if (rows >= goal) return 'won';
      return appeared > 0 && !piece ? 'lost' : 'playing';
    },
  };
}

export const tetroSprint: Game<ModernState, ModernAction, TetroEvent> = {
  ...identityOf(TETRO, 'sprint'),
  ...modernRules(() => 1, SPRINT_ROWS),
  stars: (_, ms) => starsFor(ms, SPRINT_GRADES),
};

export const tetroSurvival: Game<ModernState, ModernAction, TetroEvent> = {
  ...identityOf(TETRO, 'survival'),
  ...modernRules(survivalSpeed, Infinity),
  endless: true,
  score: (state) => state.score,
  stars: ({ score, rows }) => (rows < 10 ? 0 : starsFor(score, SURVIVAL_GRADES)),
};
