import type { Direction } from '@/lib/engine/grid';
import type { Found, Puzzler, SolutionMove } from '@/lib/engine/puzzler';
import { followMethod } from '../method/method';
import { markOf, reasonFor, type SlideMark } from '../method/reasons';
import { cellToSlide, positionsAlong, slide } from '../tiles';
import { assess } from './assess';
import { draft } from './draft';
import { type PuzzleState, type SlidoPuzzle, slidoPuzzles, stepsFromGoal } from './rules';
import { hasNoSolution, shortest } from './search';

const MOST_POSITIONS = 30_000_000;

type Solution = Found<SolutionMove<Direction, SlideMark>>;

/** Why a move is the next of a shortest solution. `moved` has the tile that each move from this one on slides. */
function shortcutReason(puzzle: SlidoPuzzle, move: Direction, moved: readonly number[]): string {
  const [tile] = moved;
  const tiles = slide(puzzle.tiles, move)!;
  const change = stepsFromGoal({ ...puzzle, tiles }) - stepsFromGoal(puzzle);
  const next = moved.find((other) => other !== tile && puzzle.targets.includes(other));
  const slideIt = `Slide ${tile} ${move}`;
  if (change < 0) return `${slideIt}, ${tiles[tile - 1] === tile ? 'into' : 'towards'} its place.`;
  if (change > 0)
    return `${slideIt}, away from its place for now, ${next ? `to make room for ${next}` : 'to let the gap past'}.`;
  return `${slideIt}, to bring the gap round to ${next ?? 'the other side'}.`;
}

function explained(puzzle: SlidoPuzzle, found: Found<Direction>): Solution {
  if (!Array.isArray(found)) return found;
  const positions = positionsAlong(puzzle.tiles, found);
  const moved = found.map((move, made) => positions[made][cellToSlide(positions[made], move)!]);
  return found.map((move, made) => ({
    actions: [move],
    reason: shortcutReason({ ...puzzle, tiles: positions[made] }, move, moved.slice(made)),
    mark: { move },
  }));
}

/** The shortest solution of the first position, which every later one is measured against. */
let known: { key: string; found: Found<Direction> } | undefined;

function solveInFewest(state: PuzzleState): Solution {
  const { first, tiles, targets, moves } = state;
  const key = `${first} ${targets}`;
  if (known?.key !== key)
    known = {
      key,
      found: shortest({ tiles: first, targets }, Infinity, { positions: MOST_POSITIONS }),
    };
  const best = known.found;
  if (!Array.isArray(best)) return best;
  const isOnBest = String(positionsAlong(first, best)[moves]) === String(tiles);
  return explained(
    state,
    isOnBest
      ? best.slice(moves)
      : shortest(state, best.length - moves, { positions: MOST_POSITIONS }),
  );
}

/** The method's way is given if it is short enough, as a person can follow its reasons. */
function solveWithin(state: PuzzleState, most: number): Solution {
  if (hasNoSolution(state)) return 'impossible';
  const steps = followMethod(state.tiles, (tiles) => stepsFromGoal({ ...state, tiles }) === 0);
  const end = positionsAlong(
    state.tiles,
    steps.map(({ step }) => step.moves[0]),
  ).at(-1)!;
  if (steps.length > most || stepsFromGoal({ ...state, tiles: end }) > 0)
    return explained(state, shortest(state, most, { positions: MOST_POSITIONS }));
  return steps.map(({ tiles, step }) => ({
    actions: [step.moves[0]],
    reason: reasonFor(tiles, step, true),
    mark: markOf(step),
  }));
}

export const puzzler: Puzzler<SlidoPuzzle, PuzzleState, Direction, SlideMark> = {
  rules: slidoPuzzles,
  solve: (state) =>
    state.within ? solveWithin(state, state.within - state.moves) : solveInFewest(state),
  draft,
  assess,
  // The tiles that the goal leaves out make no new puzzle.
  subjectOf: ({ tiles, targets }) =>
    `${tiles.length} ${[0, ...targets].map((tile) => tiles.indexOf(tile))}`,
};
