import { type Game, listCodec, type Tell, telling } from '@/lib/engine/game';
import { identityOf } from '@/lib/engine/manifest';
import { randomFromSeed, randomFromState, type RandomState } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import type { TetroEvent } from './events';
import { TETRO } from './manifest';
import { type Kind, KINDS, type Tetromino, tetromino, turned } from './tetrominoes';
import { emptyWell, fullRows, landed, moved, type Well, withLocked, withoutRows } from './well';

export const HEIGHT = 20;
/** Room above the board for a piece to turn in. */
export const HIDDEN_ROWS = 3;
export const ROWS_TO_WIN = 40;
export const PREVIEWS = 3;

export const GRADES: Grades = [24_000, 30_000];

const LOCK_MS = 500;
const MOST_RESETS = 15;
const ROWS_PER_SPEED = 5;
/** The time that one cell's fall takes at each speed. */
const FALL_MS = [1000, 800, 620, 470, 350, 260, 190, 135];
/** For clearing no row, one, two, three and four at once, times the speed. */
const POINTS = [0, 100, 300, 500, 800];

export interface MarathonState {
  well: Well;
  /** Null before the start and after the end. */
  piece: Tetromino | null;
  queue: readonly Kind[];
  held: Kind | null;
  canHold: boolean;
  /** How many pieces have appeared. */
  appeared: number;
  /** The lowest that the piece has been, and its moves since it came to rest that low. */
  lowest: number;
  resets: number;
  rows: number;
  /** The rows that the latest lock cleared. */
  cleared: readonly number[];
  score: number;
  random: RandomState;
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
] as const;
export type MarathonAction = (typeof ACTIONS)[number];

/** From 1. */
export function speedOf({ rows }: MarathonState): number {
  return Math.min(FALL_MS.length, 1 + Math.floor(rows / ROWS_PER_SPEED));
}

const isResting = (well: Well, piece: Tetromino): boolean => !moved(well, piece, 0, 1);

/** When the next `fall` is due. The wait starts afresh whenever the beat changes. */
export function paceOf(state: MarathonState): { ms: number; beat: string } {
  const { well, piece, appeared, lowest, resets } = state;
  return piece && isResting(well, piece)
    ? { ms: LOCK_MS, beat: `${appeared} ${lowest} ${Math.min(resets, MOST_RESETS)}` }
    : { ms: FALL_MS[speedOf(state) - 1], beat: `${appeared}` };
}

function appear(state: MarathonState, kind: Kind): MarathonState {
  const fresh = tetromino(kind);
  // On a high stack it appears a row up, half out of sight.
  const piece =
    moved(state.well, fresh, 0, HIDDEN_ROWS) ?? moved(state.well, fresh, 0, HIDDEN_ROWS - 1);
  return { ...state, piece, appeared: state.appeared + 1, lowest: piece?.y ?? 0, resets: 0 };
}

function nextPiece(state: MarathonState): MarathonState {
  const [kind, ...queue] = state.queue;
  if (queue.length >= PREVIEWS) return appear({ ...state, queue }, kind);
  const random = randomFromState(state.random);
  return appear(
    { ...state, queue: [...queue, ...random.shuffled(KINDS)], random: random.state() },
    kind,
  );
}

function lock(state: MarathonState, piece: Tetromino, tell: Tell<TetroEvent>): MarathonState {
  const stacked = withLocked(state.well, piece);
  const cleared = fullRows(stacked);
  tell?.({ kind: 'locked', piece });
  if (cleared.length > 0) tell?.({ kind: 'filled', rows: cleared });
  const after = {
    ...state,
    well: withoutRows(stacked, cleared),
    piece: null,
    canHold: true,
    cleared,
    rows: state.rows + cleared.length,
    score: state.score + POINTS[cleared.length] * speedOf(state),
  };
  return after.rows >= ROWS_TO_WIN ? after : nextPiece(after);
}

function place(
  state: MarathonState,
  from: Tetromino,
  piece: Tetromino | null,
  tell: Tell<TetroEvent>,
): MarathonState | null {
  if (!piece) return null;
  if (piece.y > state.lowest) return { ...state, piece, lowest: piece.y, resets: 0 };
  const wasResting = isResting(state.well, from);
  // With its resets spent, a piece that was kicked into the air locks as it comes to rest.
  if (state.resets >= MOST_RESETS && !wasResting && isResting(state.well, piece))
    return lock(state, piece, tell);
  return { ...state, piece, resets: state.resets + Number(wasResting) };
}

function step(
  state: MarathonState,
  action: MarathonAction,
  tell: Tell<TetroEvent>,
): MarathonState | null {
  const { well, piece, held, score } = state;
  if (!piece) return action === 'start' ? nextPiece(state) : null;

  switch (action) {
    case 'start':
      return null;
    case 'left':
    case 'right':
      tell?.({ kind: 'shifted' });
      return place(state, piece, moved(well, piece, action === 'left' ? -1 : 1, 0), tell);
    case 'turn':
    case 'turnBack':
      tell?.({ kind: 'turned' });
      return place(state, piece, turned(well, piece, action === 'turn' ? 1 : -1), tell);
    case 'down':
      return place({ ...state, score: score + 1 }, piece, moved(well, piece, 0, 1), tell);
    case 'fall':
      return place(state, piece, moved(well, piece, 0, 1), tell) ?? lock(state, piece, tell);
    case 'drop': {
      const dropped = landed(well, piece);
      const cells = dropped.y - piece.y;
      tell?.({ kind: 'dropped', cells });
      return lock({ ...state, score: score + 2 * cells }, dropped, tell);
    }
    case 'hold': {
      if (!state.canHold) return null;
      tell?.({ kind: 'held' });
      const holding = { ...state, held: piece.kind, canHold: false };
      return held ? appear(holding, held) : nextPiece(holding);
    }
  }
}

export const tetroMarathon: Game<MarathonState, MarathonAction, TetroEvent> = {
  ...identityOf(TETRO, 'marathon'),
  version: 1,
  actions: listCodec(ACTIONS),
  timed: true,
  startsOnMove: true,
  opening: 'start',
  isAutomatic: (action) => action === 'fall',
  due(state) {
    const { ms, beat } = paceOf(state);
    return state.piece && { action: 'fall', after: ms, beat };
  },
  deal({ seed }) {
    const random = randomFromSeed(seed);
    return {
      well: emptyWell(HIDDEN_ROWS + HEIGHT),
      piece: null,
      queue: random.shuffled(KINDS),
      held: null,
      canHold: true,
      appeared: 0,
      lowest: 0,
      resets: 0,
      rows: 0,
      cleared: [],
      score: 0,
      random: random.state(),
    };
  },
  ...telling(step),
  status({ rows, piece, appeared }) {
    if (rows >= ROWS_TO_WIN) return 'won';
    return appeared > 0 && !piece ? 'lost' : 'playing';
  },
  score: (state) => state.score,
  stars: ({ score }) => starsFor(score, GRADES),
};
