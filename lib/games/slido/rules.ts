import {
  type Deal,
  type Game,
  listCodec,
  type OwnParameters,
  type Sizes,
  type Tell,
  telling,
} from '@/lib/engine/game';
import { type Direction, DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { identityOf } from '@/lib/engine/manifest';
import { randomFromSeed } from '@/lib/engine/random';
import { SLIDO } from './manifest';
import { readPosition } from './position';
import { BLANK, isSolved, scrambledTiles, slide, solvedTiles, type Tiles } from './tiles';

export interface SlidoDeal extends Deal {
  /** A position that the player typed. */
  tiles?: Tiles;
}

export interface SlidoState {
  tiles: Tiles;
  first: Tiles;
  moves: number;
  /** The position at which the player pressed Solve. */
  givenUpAt: Tiles | null;
}

/** A direction is the way that a tile travels. */
export type SlidoAction = Direction | 'restart' | 'solve';

export type SlidoEvent =
  | { kind: 'slid'; tile: number; direction: Direction; home: boolean }
  | { kind: 'restarted' }
  | { kind: 'gaveUp' };

const SIZES: Sizes = { min: 3, max: 5, usual: 3 };

const TYPED_POSITION: OwnParameters = {
  read(params) {
    if (!params.has('tiles')) return;
    const read = readPosition(params.get('tiles')!);
    return 'value' in read ? { value: { size: sizeOf(read.value), tiles: read.value } } : read;
  },
  write: ({ tiles }) => (tiles ? `tiles=${tiles}` : ''),
  name: () => 'Typed position',
  nameTheDeal: true,
  makePractice: true,
};

function step(state: SlidoState, action: SlidoAction, tell: Tell<SlidoEvent>): SlidoState | null {
  if (action === 'restart') {
    tell?.({ kind: 'restarted' });
    return state.moves > 0 ? { ...state, tiles: state.first, moves: 0 } : null;
  }
  if (action === 'solve') {
    tell?.({ kind: 'gaveUp' });
    return { ...state, tiles: solvedTiles(sizeOf(state.tiles)), givenUpAt: state.tiles };
  }
  const tiles = slide(state.tiles, action);
  if (!tiles) return null;
  const cell = state.tiles.indexOf(BLANK);
  tell?.({ kind: 'slid', tile: tiles[cell], direction: action, home: tiles[cell] === cell + 1 });
  return { ...state, tiles, moves: state.moves + 1 };
}

export const slido: Game<SlidoState, SlidoAction, SlidoEvent> & { readTiles: typeof readPosition } =
  {
    ...identityOf(SLIDO, 'classic'),
    version: 1,
    actions: listCodec([...DIRECTIONS, 'restart', 'solve']),
    sizes: SIZES,
    parameters: TYPED_POSITION,
    readTiles: readPosition,
    undoable: true,
    deal({ seed, size = SIZES.usual, tiles }: SlidoDeal) {
      const first = tiles ?? scrambledTiles(size, randomFromSeed(seed));
      return { tiles: first, first, moves: 0, givenUpAt: null };
    },
    ...telling(step),
    status({ tiles, givenUpAt }) {
      if (givenUpAt) return 'lost';
      return isSolved(tiles) ? 'won' : 'playing';
    },
    score: (state) => state.moves,
  };
