// The way that people solve any size: row by row, and the last two rows column by column.
// Each step is worked out from the position alone, so a player may go their own way between two hints.
import { type Direction, range, sizeOf } from '@/lib/engine/grid';
import { BLANK, positionsAlong, type Tiles } from '../tiles';
import { routeOf } from './route';

/** One thing to do, and the moves that do it. */
export interface Step {
  /**
   * `walk` takes a tile home. The last two tiles of a row or a column go in together: `park` puts the
   * first in the second's place, `untrap` does so once the second is out of a dead end, `join` brings the
   * second up to it and `close` turns both in. `finish` turns the last square.
   */
  kind: 'walk' | 'park' | 'untrap' | 'join' | 'close' | 'finish';
  /** The tile that is on its way, and the cell that it is going to. */
  tile: number;
  cell: number;
  /** The other of the two that go in together. */
  partner?: number;
  inColumn?: boolean;
  moves: Direction[];
}

/**
 * The next step for the last two tiles of a row or a column, if they are not both home.
 * @param nook The first one's home. With a tile in the corner it is a dead end.
 * @param outward What is added to a cell to step away from the finished side.
 */
function pairStep(
  tiles: Tiles,
  nook: number,
  corner: number,
  outward: number,
  locked: number[],
): Step | undefined {
  const [first, second, porch] = [nook + 1, corner + 1, corner + outward];
  const [firstAt, secondAt, gap] = [first, second, BLANK].map((tile) => tiles.indexOf(tile));
  if (firstAt === nook && secondAt === corner) return;
  const inColumn = outward === 1;
  const isTrapped = (at: number, gapAt: number): boolean =>
    at === nook || (gapAt === nook && at === nook + outward);

  if (secondAt === porch && (firstAt === corner || (firstAt === nook && gap === corner))) {
    const moves = routeOf(
      tiles,
      [first, second],
      locked,
      (one, other) => one === nook && other === corner,
    );
    return { kind: 'close', tile: first, cell: nook, partner: second, inColumn, moves };
  }
  if (firstAt === corner && !isTrapped(secondAt, gap)) {
    const moves = routeOf(tiles, [second], [...locked, corner], (at) => at === porch);
    return { kind: 'join', tile: second, cell: porch, partner: first, inColumn, moves };
  }
  const direct = routeOf(tiles, [first], locked, (at) => at === corner);
  const end = positionsAlong(tiles, direct).at(-1)!;
  const moves = isTrapped(end.indexOf(second), end.indexOf(BLANK))
    ? routeOf(
        tiles,
        [first, second],
        locked,
        (one, other, gapAt) => one === corner && !isTrapped(other, gapAt),
      )
    : direct;
  const kind = moves.length > direct.length ? 'untrap' : 'park';
  return { kind, tile: first, cell: corner, partner: second, inColumn, moves };
}

/** What the method does next. There is nothing once the board is solved, or only two exchanged tiles are left. */
export function nextStep(tiles: Tiles): Step | undefined {
  const size = sizeOf(tiles);
  const locked: number[] = [];
  for (const row of range(size - 2)) {
    const nook = (row + 1) * size - 2;
    for (let cell = row * size; cell < nook; locked.push(cell++)) {
      const tile = cell + 1;
      if (tiles[cell] !== tile)
        return {
          kind: 'walk',
          tile,
          cell,
          moves: routeOf(tiles, [tile], locked, (at) => at === cell),
        };
    }
    const step = pairStep(tiles, nook, nook + 1, size, locked);
    if (step) return step;
    locked.push(nook, nook + 1);
  }
  for (const column of range(size - 2)) {
    const nook = (size - 2) * size + column;
    const step = pairStep(tiles, nook, nook + size, 1, locked);
    if (step) return step;
    locked.push(nook, nook + size);
  }
  const cell = tiles.length - size - 2;
  const moves = routeOf(
    tiles,
    [cell + 1],
    locked,
    (at, _, gap) => at === cell && gap === tiles.length - 1,
  );
  return moves.length > 0 ? { kind: 'finish', tile: cell + 1, cell, moves } : undefined;
}

/** Each move that the hints would give, with its step, until a position is good enough or the method ends. */
export function followMethod(
  start: Tiles,
  isEnough: (tiles: Tiles) => boolean,
): { tiles: Tiles; step: Step }[] {
  const made: { tiles: Tiles; step: Step }[] = [];
  for (let tiles = start, step; !isEnough(tiles) && (step = nextStep(tiles));) {
    made.push({ tiles, step });
    tiles = positionsAlong(tiles, step.moves.slice(0, 1))[1];
  }
  return made;
}
