import { type Deal, type Game, listCodec, type Sizes, type Tell, telling } from '@/lib/engine/game';
import { type Direction, DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { identityOf } from '@/lib/engine/manifest';
import { randomFromSeed } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { SLIDO } from './manifest';
import {
  BLANK,
  type Goal,
  homeOf,
  isSolved,
  scrambledTiles,
  slide,
  solvedTiles,
  type Tiles,
  towardLast,
} from './tiles';

export interface SlidoDeal extends Deal {
  /** A position that the player typed. */
  tiles?: Tiles;
  goal?: Goal;
}

export interface SlidoState {
  tiles: Tiles;
  first: Tiles;
  moves: number;
  /** The position at which the player pressed Solve. */
  givenUpAt: Tiles | null;
  goal?: Goal;
}

/** A direction is the way that a tile travels. */
export type SlidoAction = Direction | 'restart' | 'solve';

export type SlidoEvent =
  | { kind: 'slid'; tile: number; direction: Direction; home: boolean }
  | { kind: 'restarted' }
  | { kind: 'gaveUp' };

const SIZES: Sizes = { min: 3, max: 5, usual: 3 };

/** In moves, by size. Three stars take about half as many again as a usual deal's shortest at 3×3. */
export const GRADES: Readonly<Record<number, Grades>> = {
  3: [60, 34],
  4: [180, 110],
  5: [400, 260],
};

function step(state: SlidoState, action: SlidoAction, tell: Tell<SlidoEvent>): SlidoState | null {
  if (action === 'restart') {
    tell?.({ kind: 'restarted' });
    return state.moves > 0 ? { ...state, tiles: state.first, moves: 0 } : null;
  }
  if (action === 'solve') {
    tell?.({ kind: 'gaveUp' });
    const tiles = towardLast(solvedTiles(sizeOf(state.tiles)), state.goal);
    return { ...state, tiles, givenUpAt: state.tiles };
  }
  const tiles = slide(state.tiles, action);
  if (!tiles) return null;
  const cell = state.tiles.indexOf(BLANK);
  tell?.({
    kind: 'slid',
    tile: tiles[cell],
    direction: action,
    home: homeOf(tiles[cell], state.goal) === cell,
  });
  return { ...state, tiles, moves: state.moves + 1 };
}

/** The level without its reader of typed positions, which is large, and which most visits do not need. */
export const slidoDealt: Game<SlidoState, SlidoAction, SlidoEvent> = {
  ...identityOf(SLIDO, 'classic'),
  version: 1,
  actions: listCodec([...DIRECTIONS, 'restart', 'solve']),
  sizes: SIZES,
  restart: 'restart',
  undoable: true,
  deal({ seed, size = SIZES.usual, tiles, goal }: SlidoDeal) {
    const first = tiles ?? scrambledTiles(size, randomFromSeed(seed));
    return { tiles: first, first, moves: 0, givenUpAt: null, ...(goal === 'first' && { goal }) };
  },
  ...telling(step),
  status({ tiles, givenUpAt, goal }) {
    if (givenUpAt) return 'lost';
    return isSolved(towardLast(tiles, goal)) ? 'won' : 'playing';
  },
  score: (state) => state.moves,
  stars: ({ moves, tiles }) => starsFor(moves, GRADES[sizeOf(tiles)]),
};
