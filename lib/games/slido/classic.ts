import { type Deal, defineRules, listCodec, type Emit, withEvents } from '@/lib/engine/rules';
import { type Direction, DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { CLASSIC_SIZES, SLIDO } from './manifest';
import { progressFrom } from './progress';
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
import { TYPED_POSITION } from './typedPosition';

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

/** In moves, by size. Three stars take about half as many again as a usual deal's shortest at 3×3. */
export const GRADES: Readonly<Record<number, Grades>> = {
  3: [60, 34],
  4: [180, 110],
  5: [400, 260],
};

function step(state: SlidoState, action: SlidoAction, emit: Emit<SlidoEvent>): SlidoState | null {
  if (action === 'restart') {
    emit?.({ kind: 'restarted' });
    return state.moves > 0 ? { ...state, tiles: state.first, moves: 0 } : null;
  }
  if (action === 'solve') {
    emit?.({ kind: 'gaveUp' });
    const tiles = towardLast(solvedTiles(sizeOf(state.tiles)), state.goal);
    return { ...state, tiles, givenUpAt: state.tiles };
  }
  const tiles = slide(state.tiles, action);
  if (!tiles) return null;
  const cell = state.tiles.indexOf(BLANK);
  emit?.({
    kind: 'slid',
    tile: tiles[cell],
    direction: action,
    home: homeOf(tiles[cell], state.goal) === cell,
  });
  return { ...state, tiles, moves: state.moves + 1 };
}

export const slido = defineRules<SlidoState, SlidoAction, SlidoEvent>(SLIDO.level('classic'), {
  actions: listCodec([...DIRECTIONS, 'restart', 'solve']),
  parameters: TYPED_POSITION,
  isRestart: (action) => action === 'restart',
  undoable: true,
  positionOf: ({ tiles, goal }) => String(towardLast(tiles, goal)),
  deal({ seed, size = CLASSIC_SIZES.usual, tiles, goal }: SlidoDeal) {
    const first = tiles ?? scrambledTiles(size, randomFromSeed(seed));
    return { tiles: first, first, moves: 0, givenUpAt: null, ...(goal === 'first' && { goal }) };
  },
  ...withEvents(step),
  status({ tiles, givenUpAt, goal }) {
    if (givenUpAt) return 'lost';
    return isSolved(towardLast(tiles, goal)) ? 'won' : 'playing';
  },
  score: (state) => state.moves,
  race: {
    progress: ({ first, tiles, givenUpAt, goal }) =>
      progressFrom(towardLast(first, goal), towardLast(givenUpAt ?? tiles, goal)),
    moves: ({ moves }) => moves,
  },
  stars: ({ moves, tiles }) => starsFor(moves, GRADES[sizeOf(tiles)]),
});
