import { defineRules, listCodec, type Emit, withEvents } from '@/lib/engine/rules';
import {
  type Random,
  randomFromSeed,
  randomFromState,
  type RandomState,
} from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import type { TetroEvent } from './events';
import { TETRO } from './manifest';
import {
  emptyWell,
  fullRows,
  isFull,
  landed,
  moved,
  type Piece,
  type Well,
  withLocked,
} from './well';

export const HEIGHT = 12;
/** A piece must lock within this many rows of the floor. */
export const SAFE_ROWS = 8;
export const ROWS_TO_WIN = 5;
const FALL_MS = 1000;
export const GRADES: Grades = [70_000, 35_000];

// prettier-ignore
const PIECES: readonly Piece[] = [
  { kind: 'square', x: 0, y: 0, shape: [[0, 0], [1, 0], [0, 1], [1, 1]] },
  { kind: 'post', x: 0, y: 0, shape: [[0, 0], [0, 1]] },
  { kind: 'dot', x: 0, y: 0, shape: [[0, 0]] },
];

export interface ClassicState {
  well: Well;
  /** Null before the start and after the end. */
  piece: Piece | null;
  next: Piece;
  /** How many pieces have locked. */
  locked: number;
  random: RandomState;
}

/** `fall` is gravity, which locks a piece that has landed; `down` is the player's, and does not. */
export type ClassicAction = 'start' | 'fall' | 'left' | 'right' | 'down' | 'drop';

export function countFullRows({ well }: ClassicState): number {
  return well.filter(isFull).length;
}

function drawNext(random: Random): Pick<ClassicState, 'next' | 'random'> {
  return { next: PIECES[random.below(PIECES.length)], random: random.state() };
}

function spawn(state: ClassicState): ClassicState {
  return { ...state, piece: state.next, ...drawNext(randomFromState(state.random)) };
}

function lock(state: ClassicState, piece: Piece, emit: Emit<TetroEvent>): ClassicState {
  const after = { ...state, well: withLocked(state.well, piece), locked: state.locked + 1 };
  const rows = fullRows(after.well).filter((y) => !isFull(state.well[y]));
  emit?.({ kind: 'locked', piece });
  if (rows.length > 0) emit?.({ kind: 'filled', rows });
  return tetroClassic.status(after) === 'playing' ? spawn(after) : { ...after, piece: null };
}

function step(
  state: ClassicState,
  action: ClassicAction,
  emit: Emit<TetroEvent>,
): ClassicState | null {
  const { well, piece } = state;
  if (!piece) return action === 'start' ? spawn(state) : null;

  const shift = (across: number, down: number): ClassicState | null => {
    const shifted = moved(well, piece, across, down);
    return shifted && { ...state, piece: shifted };
  };
  switch (action) {
    case 'start':
      return null;
    case 'left':
    case 'right':
      emit?.({ kind: 'shifted' });
      return shift(action === 'left' ? -1 : 1, 0);
    case 'down':
      return shift(0, 1);
    case 'fall':
      return shift(0, 1) ?? lock(state, piece, emit);
    case 'drop': {
      const dropped = landed(well, piece);
      emit?.({ kind: 'dropped', cells: dropped.y - piece.y });
      return lock(state, dropped, emit);
    }
  }
}

export const tetroClassic = defineRules<ClassicState, ClassicAction, TetroEvent>(
  TETRO.level('classic'),
  {
    actions: listCodec(['start', 'fall', 'left', 'right', 'down', 'drop']),
    replaysInRealTime: true,
    startsOnMove: true,
    isOpening: (action) => action === 'start',
    isAutomatic: (action) => action === 'fall',
    due: ({ piece, locked }) => piece && { action: 'fall', after: FALL_MS, restartKey: locked },
    deal: ({ seed }) => ({
      well: emptyWell(HEIGHT),
      piece: null,
      locked: 0,
      ...drawNext(randomFromSeed(seed)),
    }),
    ...withEvents(step),
    race: { progress: (state) => Math.min(1, countFullRows(state) / ROWS_TO_WIN) },
    score: (_, ms) => ms,
    stars: (_, ms) => starsFor(ms, GRADES),
    status(state) {
      if (countFullRows(state) >= ROWS_TO_WIN) return 'won';
      const tooHigh = state.well.slice(0, HEIGHT - SAFE_ROWS).some((row) => row.some(Boolean));
      return tooHigh ? 'lost' : 'playing';
    },
  },
);
