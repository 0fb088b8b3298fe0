import { type Game, listCodec, type Sizes } from '@/lib/engine/game';
import { type Direction, DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { readPosition } from './position';
import { isSolved, scrambledTiles, slide, solvedTiles, type Tiles } from './tiles';

export interface SlidoState {
  tiles: Tiles;
  first: Tiles;
  moves: number;
  /** The position at which the player pressed Solve. */
  givenUpAt: Tiles | null;
}

/** A direction is the way that a tile travels. */
export type SlidoAction = Direction | 'restart' | 'solve';

const SIZES: Sizes = { min: 3, max: 5, usual: 3 };

export const slido: Game<SlidoState, SlidoAction> = {
  id: 'slido',
  level: 'classic',
  isDefault: true,
  version: 1,
  actions: listCodec([...DIRECTIONS, 'restart', 'solve']),
  sizes: SIZES,
  undoable: true,
  readTiles: readPosition,
  deal({ seed, size = SIZES.usual, tiles }) {
    const first = tiles ?? scrambledTiles(size, randomFromSeed(seed));
    return { tiles: first, first, moves: 0, givenUpAt: null };
  },
  step(state, action) {
    if (action === 'restart') {
      return state.moves > 0 ? { ...state, tiles: state.first, moves: 0 } : null;
    }
    if (action === 'solve') {
      return { ...state, tiles: solvedTiles(sizeOf(state.tiles)), givenUpAt: state.tiles };
    }
    const tiles = slide(state.tiles, action);
    return tiles && { ...state, tiles, moves: state.moves + 1 };
  },
  status({ tiles, givenUpAt }) {
    if (givenUpAt) return 'lost';
    return isSolved(tiles) ? 'won' : 'playing';
  },
  score: (state) => state.moves,
};
