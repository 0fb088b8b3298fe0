import { type Game, listCodec, type Sizes, type Tell, telling } from '@/lib/engine/game';
import { columnOf, type Direction, range, rowOf, sizeOf } from '@/lib/engine/grid';
import { identityOf } from '@/lib/engine/manifest';
import { randomFromSeed } from '@/lib/engine/random';
import { type Grades, starsFor } from '@/lib/engine/stars';
import { SLIDO } from './manifest';
import { BLANK, isSolved, scrambledTiles, slide, type Tiles } from './tiles';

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

const SIZES: Sizes = { min: 3, max: 8, usual: 4 };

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

function step(state: SpeedState, cell: SpeedAction, tell: Tell<SpeedEvent>): SpeedState | null {
  const direction = directionToGap(state.tiles, cell);
  if (!direction) return null;
  const slid: number[] = [];
  let { tiles } = state;
  for (let gap; (gap = tiles.indexOf(BLANK)) !== cell; slid.push(tiles[gap]))
    tiles = slide(tiles, direction)!;
  tell?.({ kind: 'slid', tiles: slid, direction });
  return { tiles, moves: state.moves + slid.length };
}

export const slidoSpeed: Game<SpeedState, SpeedAction, SpeedEvent> = {
  ...identityOf(SLIDO, 'speed'),
  version: 1,
  actions: listCodec(range(SIZES.max ** 2)),
  sizes: SIZES,
  timed: true,
  startsOnMove: true,
  forfeits: true,
  deal: ({ seed, size = SIZES.usual }) => ({
    tiles: scrambledTiles(size, randomFromSeed(seed)),
    moves: 0,
  }),
  ...telling(step),
  status: ({ tiles }) => (isSolved(tiles) ? 'won' : 'playing'),
  stars: ({ tiles }, ms) => starsFor(ms, SPEED_GRADES[sizeOf(tiles)]),
};
