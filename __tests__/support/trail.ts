import { DIRECTIONS, sizeOf } from '@/lib/engine/grid';
import { readCellName } from '@/lib/games/crusho/names';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import lines from '../games/trailLines.json';

/** A swap from its name, such as `c4r`. */
export const swapNamed = (name, size) => ({
  cell: readCellName(name.slice(0, -1), size),
  direction: DIRECTIONS.find((direction) => direction[0] === name.at(-1)),
});

/** The swaps that win a stage with three stars. */
export function lineOf(stage) {
  const size = sizeOf(crushoTrail.deal({ seed: 0, stage }).board);
  return lines[stage].split(' ').map((name) => swapNamed(name, size));
}
