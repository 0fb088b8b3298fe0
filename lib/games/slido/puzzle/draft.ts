import { type Direction, DIRECTIONS, OPPOSITE } from '@/lib/engine/grid';
import type { Wanted } from '@/lib/engine/puzzler';
import type { Random } from '@/lib/engine/random';
import { isSolvable, slide, solvedTiles, type Tiles } from '../tiles';
import { type SlidoPuzzle, stepsFromGoal, tilesOfRows } from './rules';

/** Walks away from the goal at random. The tiles that the goal leaves out are shuffled first. */
export function draft(random: Random, { rating }: Wanted): SlidoPuzzle | undefined {
  const size = random.oneOf([3, 4, 4]);
  const rows = random.oneOf(size === 3 ? [1, 2, 3, 3] : [1, 2, 4, 4]);
  const goal = solvedTiles(size);
  const targets = tilesOfRows(size, rows);
  const kept = rows * size;
  let tiles: Tiles = [...goal.slice(0, kept), ...random.shuffled(goal.slice(kept))];
  if (!isSolvable(tiles)) return;

  let last: Direction | undefined;
  for (let left = 3 + Math.floor(rating / 170) + random.below(5); left > 0;) {
    const move = random.oneOf(DIRECTIONS);
    const next = move !== (last && OPPOSITE[last]) && slide(tiles, move);
    if (!next) continue;
    [tiles, last] = [next, move];
    if (stepsFromGoal({ tiles, targets }) > 0) left--;
  }
  return { tiles, targets };
}
