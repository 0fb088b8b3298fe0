// Slido towards a part of the goal, or all of it. That each move is one of the fewest is for the solver to say.
import { type Direction, DIRECTIONS, range, sizeOf } from '@/lib/engine/grid';
import type { Parsed } from '@/lib/engine/parsed';
import { definePuzzleRules, numberIn, type PuzzleText } from '@/lib/engine/puzzle';
import { listCodec } from '@/lib/engine/rules';
import { slido, type SlidoEvent, type SlidoState } from '../classic';
import { SLIDO } from '../manifest';
import { boardOf } from '../position';
import { distanceFromHome } from '../progress';
import type { Tiles } from '../tiles';
import { goalIn } from '../typedPosition';

export interface SlidoPuzzle {
  tiles: Tiles;
  /** The tiles that are to be put in place, in rising order. */
  targets: readonly number[];
  /** How many moves it allows, if that is not the fewest possible. It may be Infinity. */
  within?: number;
}

export type PuzzleState = SlidoState & SlidoPuzzle;

const MOST_MOVES = 9999;

/** The tiles of a board's top rows. */
export function tilesOfRows(size: number, rows: number): number[] {
  return range(Math.min(rows * size, size * size - 1)).map((cell) => cell + 1);
}

/** How many rows a puzzle asks for, if it asks for whole rows. */
export function rowsOf({ tiles, targets }: SlidoPuzzle): number | undefined {
  const rows = Math.ceil(targets.length / sizeOf(tiles));
  return String(targets) === String(tilesOfRows(sizeOf(tiles), rows)) ? rows : undefined;
}

export const stepsFromGoal = ({ tiles, targets }: SlidoPuzzle): number =>
  distanceFromHome(tiles, targets);

function readTargets(params: URLSearchParams, size: number): Parsed<number[]> {
  if (params.has('home')) {
    const named = params
      .get('home')!
      .split(',')
      .map((tile) => numberIn(tile, 1, size * size - 1));
    const value = tilesOfRows(size, size).filter((tile) => named.includes(tile));
    return value.length === named.length
      ? { value }
      : { problem: 'Its home must list some of its tiles, once each.' };
  }
  const rows = numberIn(params.get('rows') ?? String(size), 1, size);
  return rows
    ? { value: tilesOfRows(size, rows) }
    : { problem: `Its rows must be a whole number from 1 to ${size}.` };
}

const TEXT: PuzzleText<SlidoPuzzle> = {
  names: ['tiles', 'rows', 'home', 'within'],
  example: { tiles: [1, 5, 2, 4, 0, 3, 7, 8, 6], targets: tilesOfRows(3, 3) },

  read(params) {
    if (goalIn(params) !== 'last') return { problem: 'A puzzle’s goal must have the gap last.' };
    const tiles = boardOf(params.get('tiles')!.split(',').map(Number), [9, 16, 25, 36, 49, 64]);
    if ('problem' in tiles) return tiles;
    const targets = readTargets(params, sizeOf(tiles.value));
    if ('problem' in targets) return targets;
    const puzzle = { tiles: tiles.value, targets: targets.value };
    if (!params.has('within')) return { value: puzzle };
    const within =
      params.get('within') === 'any' ? Infinity : numberIn(params.get('within'), 1, MOST_MOVES);
    return within
      ? { value: { ...puzzle, within } }
      : { problem: 'Its within must be a number of moves, or “any”.' };
  },

  write(puzzle) {
    const { tiles, targets, within } = puzzle;
    const rows = rowsOf(puzzle);
    const goal = !rows ? `&home=${targets}` : rows < sizeOf(tiles) ? `&rows=${rows}` : '';
    return `tiles=${tiles}${goal}${within ? `&within=${within > MOST_MOVES ? 'any' : within}` : ''}`;
  },
};

export const slidoPuzzles = definePuzzleRules<SlidoPuzzle, PuzzleState, Direction, SlidoEvent>(
  SLIDO.level('puzzles'),
  TEXT,
  {
    actions: listCodec(DIRECTIONS),
    start: (puzzle) => ({ ...puzzle, first: puzzle.tiles, moves: 0, givenUpAt: null }),
    step(state, direction) {
      const next = state.moves < (state.within ?? Infinity) ? slido.step(state, direction) : null;
      return next && { ...state, ...next };
    },
    events: slido.events,
    isSolved: (state) => stepsFromGoal(state) === 0,
    movesMade: ({ moves }) => moves,
    progress: (state) =>
      Math.max(0, 1 - stepsFromGoal(state) / stepsFromGoal({ ...state, tiles: state.first })),
  },
);
