// Quick counts that can show a goal to be out of reach. They never rule out one that is within it.
import type { Kind } from '../tetrominoes';
import { WIDTH } from '../well';
import { type Columns, countBits } from './columns';

/** What the pieces that can be played are able to do about uneven columns. */
export interface Supply {
  bars: number;
  /** By how many pairs of cells they can fill the even columns more than the odd ones, or less. */
  mostLead: number;
  /** Whether that number must be even (0) or odd (1). Undefined if it can be either. */
  parity?: number;
}

/**
 * A J or an L always gives the even or the odd columns a pair of cells more than the others. A T may,
 * an upright I gives two pairs more, and the rest give both the same.
 * @param pieces All that can be played. If there are more than `count`, any one is left over.
 */
export function supplyOf(pieces: readonly Kind[], count: number): Supply {
  const many = (kinds: string): number => pieces.filter((kind) => kinds.includes(kind)).length;
  const [hooks, tees, bars] = [many('JL'), many('T'), many('I')];
  const canChoose = tees > 0 || (pieces.length > count && hooks > 0);
  return { bars, mostLead: hooks + tees + 2 * bars, parity: canChoose ? undefined : hooks % 2 };
}

/**
 * Whether the lowest rows might be filled exactly. No piece can cross between two columns that have a
 * block in every row between them, so each part between such walls must be filled by itself.
 */
export function mightFill(columns: Columns, height: number, supply: Supply): boolean {
  const rows = (1 << height) - 1;
  let bars = 0;
  let leads = 0;
  for (let x = 0, first = 0, empty = 0, lead = 0; x < WIDTH; x++) {
    const cells = height - countBits(columns[x]);
    empty += cells;
    lead = cells - lead;
    if (x < WIDTH - 1 && (columns[x] | columns[x + 1]) !== rows) continue;
    if (empty % 4 !== 0) return false;
    // Only an I fits a part that is one column wide.
    if (x === first) bars += empty / 4;
    leads += Math.abs(lead) / 2;
    first = x + 1;
    empty = lead = 0;
  }
  return (
    bars <= supply.bars && leads <= supply.mostLead && leads % 2 === (supply.parity ?? leads % 2)
  );
}

/** How many empty cells there are in the `count` rows that are nearest to being full. */
export function cellsToFill(columns: Columns, count: number): number {
  // Each of these has one binary digit of every row's number of blocks.
  let [ones, twos, fours, eights] = [0, 0, 0, 0];
  for (const column of columns) {
    eights |= fours & twos & ones & column;
    fours ^= twos & ones & column;
    twos ^= ones & column;
    ones ^= column;
  }
  let cells = 0;
  let wanted = count;
  for (let blocks = WIDTH - 1; blocks > 0 && wanted > 0; blocks--) {
    const rows =
      (blocks & 1 ? ones : ~ones) &
      (blocks & 2 ? twos : ~twos) &
      (blocks & 4 ? fours : ~fours) &
      (blocks & 8 ? eights : ~eights);
    const taken = Math.min(wanted, countBits(rows));
    cells += taken * (WIDTH - blocks);
    wanted -= taken;
  }
  return cells + wanted * WIDTH;
}

/** How many edges lie between a block and an empty cell, with those over an empty cell counting more. The tidiest positions are tried first. */
export function untidinessOf(columns: Columns): number {
  let edges = -countBits(columns[0]) - countBits(columns[WIDTH - 1]);
  for (let x = 0; x < WIDTH; x++) {
    edges += 4 * countBits(~columns[x] & (columns[x] >> 1));
    if (x > 0) edges += countBits(columns[x] ^ columns[x - 1]);
  }
  return edges;
}
