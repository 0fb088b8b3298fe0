import { defineRules, listCodec, type Emit, withEvents } from '@/lib/engine/rules';
import { columnOf, type Direction, range, rowOf, sizeOf } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { SLIDO, SPEED_SIZES } from './manifest';
import { BLANK, countInPlace, isSolved, scrambledTiles, slide, type Tiles } from './tiles';

export interface SpeedState {
  tiles: Tiles;
  moves: number;
}

/** The cell that is pressed, which is where the gap ends up. */
export type SpeedAction = number;

export interface SpeedEvent {
  kind: 'slid';
  /** From the gap outwards. */
  tiles: readonly number[];
  direction: Direction;
}

/** In milliseconds, by size. */
export const SPEED_GRADES: Readonly<Record<number, Grades>> = {
  3: [30_000, 15_000],
  4: [90_000, 45_000],
  5: [180_000, 90_000],
  6: [360_000, 180_000],
  7: [600_000, 300_000],
  8: [900_000, 450_000],
};

/** The way that a cell's tile would travel to the gap, if they share a row or a column. */
function directionToGap(tiles: Tiles, cell: number): Direction | undefined {
  const [size, gap] = [sizeOf(tiles), tiles.indexOf(BLANK)];
  if (!(cell in tiles) || cell === gap) return;
  if (rowOf(cell, size) === rowOf(gap, size)) return cell < gap ? 'right' : 'left';
  if (columnOf(cell, size) === columnOf(gap, size)) return cell < gap ? 'down' : 'up';
}

function step(state: SpeedState, cell: SpeedAction, emit: Emit<SpeedEvent>): SpeedState | null {
  const direction = directionToGap(state.tiles, cell);
  if (!direction) return null;
  const slid: number[] = [];
  let { tiles } = state;
  for (let gap; (gap = tiles.indexOf(BLANK)) !== cell; slid.push(tiles[gap]))
    tiles = slide(tiles, direction)!;
  emit?.({ kind: 'slid', tiles: slid, direction });
  return { tiles, moves: state.moves + slid.length };
}

export const slidoSpeed = defineRules<SpeedState, SpeedAction, SpeedEvent>(SLIDO.level('speed'), {
  actions: listCodec(range(SPEED_SIZES.max ** 2)),
  replaysInRealTime: true,
  startsOnMove: true,
  endsOnNewDeal: true,
  positionOf: ({ tiles }) => String(tiles),
  deal: ({ seed, size = SPEED_SIZES.usual }) => ({
    tiles: scrambledTiles(size, randomFromSeed(seed)),
    moves: 0,
  }),
  ...withEvents(step),
  status: ({ tiles }) => (isSolved(tiles) ? 'won' : 'playing'),
  race: { progress: ({ tiles }) => countInPlace(tiles) / (tiles.length - 1) },
  score: (_, ms) => ms,
  stars: ({ tiles }, ms) => starsFor(ms, SPEED_GRADES[sizeOf(tiles)]),
});
