// Finds the fewest moves that finish some rows, by deepening a depth-first search.
import { type Direction, range, sizeOf } from '@/lib/engine/grid';
import type { Allowance, Found } from '@/lib/engine/puzzler';
import { neighbourTable, tileMoves } from '../solver/geometry';
import { BLANK, isSolvable } from '../tiles';
import { type RowTable, rowTable, tilesOfTable } from './rowTable';
import { type SlidoPuzzle, stepsFromGoal } from './rules';

/** For a whole board, the tables are built only once a search has looked at this many positions without them. */
const POSITIONS_BEFORE_TABLES = 500_000;
const LARGEST_WITH_TABLES = 5;

/** A goal that leaves two tiles out can always be met, as those may end in either order. */
export const hasNoSolution = ({ tiles, targets }: SlidoPuzzle): boolean =>
  targets.length >= tiles.length - 2 && !isSolvable(tiles);

/** A table for each whole row that the goal asks for. */
function tablesFor({ tiles, targets }: SlidoPuzzle): RowTable[] {
  const size = sizeOf(tiles);
  const rows = range(size > LARGEST_WITH_TABLES ? 0 : size);
  return rows
    .filter((row) => tilesOfTable(size, row).every((tile) => targets.includes(tile)))
    .map((row) => rowTable(size, row));
}

/** A shortest solution, if one has at most `most` moves. */
export function shortest(
  puzzle: SlidoPuzzle,
  most: number,
  allowance: Allowance,
): Found<Direction> {
  if (hasNoSolution(puzzle)) return 'impossible';
  const size = sizeOf(puzzle.tiles);
  const isWhole = puzzle.targets.length === puzzle.tiles.length - 1;
  const allowed = allowance.positions;
  const tiles = Int8Array.from(puzzle.tiles);
  const cellOf = Int8Array.from(tiles.keys(), (tile) => tiles.indexOf(tile));
  const neighbours = neighbourTable(size);
  let tables = isWhole ? [] : tablesFor(puzzle);
  /** At `tile * cells + cell`, how far that tile would be from home there. It is 0 for a tile that the goal leaves out. */
  const apart = Int8Array.from(range(tiles.length ** 2), (index) => {
    const [home, cell] = [Math.floor(index / tiles.length) - 1, index % tiles.length];
    const down = Math.abs(Math.floor(cell / size) - Math.floor(home / size));
    return !puzzle.targets.includes(home + 1) ? 0 : down + Math.abs((cell % size) - (home % size));
  });
  const ways: number[] = [];

  function tablesAllow(movesLeft: number): boolean {
    for (const table of tables) {
      let index = cellOf[BLANK];
      for (const tile of table.tiles) index = index * tiles.length + cellOf[tile];
      if (table.moves[index] > movesLeft) return false;
    }
    return true;
  }

  function slideIntoGap(cell: number): void {
    const [gap, tile] = [cellOf[BLANK], tiles[cell]];
    tiles[gap] = tile;
    cellOf[tile] = gap;
    tiles[cell] = BLANK;
    cellOf[BLANK] = cell;
  }

  function search(steps: number, movesLeft: number, back: number): boolean {
    if (steps === 0) return true;
    if (allowance.positions-- <= 0 || steps > movesLeft || !tablesAllow(movesLeft)) return false;
    const gap = cellOf[BLANK];
    for (let way = 0; way < 4; way++) {
      const cell = neighbours[gap * 4 + way];
      if (cell < 0 || way === back) continue;
      const row = tiles[cell] * tiles.length;
      slideIntoGap(cell);
      if (search(steps + apart[row + gap] - apart[row + cell], movesLeft - 1, way ^ 1)) {
        ways.unshift(way);
        return true;
      }
      slideIntoGap(gap);
    }
    return false;
  }

  const steps = stepsFromGoal(puzzle);
  // When every tile counts, each move changes their distance from home by one, so only every other length can occur.
  for (let length = steps; length <= most; length += isWhole ? 2 : 1) {
    if (allowed - allowance.positions > POSITIONS_BEFORE_TABLES) tables = tablesFor(puzzle);
    if (search(steps, length, -1)) return tileMoves(ways);
    if (allowance.positions < 0) return 'unproven';
  }
  return 'impossible';
}
