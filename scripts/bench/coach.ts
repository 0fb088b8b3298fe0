// Usage: npm run bench:coach
// How long Slido's method takes, and whether a bot does better for taking a review's advice.
import { range, sizeOf } from '@/lib/engine/grid';
import { followMethod } from '@/lib/games/slido/method/method';
import { createShortestSolver } from '@/lib/games/slido/solver/shortest';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { isSolved, slide, type Tiles } from '@/lib/games/slido/tiles';
import { challengeWins, sprintRows, trailWins } from './advisedBots';
import { mean, rounded, sum, timed } from './figures';

const BOARDS = 1000;
/** The shortest solutions are found for this many of the 4×4 boards. */
const PROVEN_AT_4 = 100;

/** How many rows are finished, from the top. The last two are finished together. */
function finishedRows(tiles: Tiles): number {
  const size = sizeOf(tiles);
  return Math.min(size - 2, Math.floor(tiles.findIndex((tile, cell) => tile !== cell + 1) / size));
}

function methodAt(size: number): object {
  const boards = range(BOARDS).map((seed) => slidoSpeed.deal({ seed, size }).tiles);
  const { value: solves, ms } = timed(() =>
    boards.map((board) => {
      const made = followMethod(board, isSolved);
      const last = made.at(-1)!;
      const rows = made.map(({ tiles }) => finishedRows(tiles));
      return {
        length: made.length,
        isSolved: isSolved(slide(last.tiles, last.step.moves[0])!),
        disturbs: rows.some((count, place) => count < rows[place - 1]),
      };
    }),
  );
  const solve = size <= 4 && createShortestSolver(size);
  const proven = boards.slice(0, size === 4 ? PROVEN_AT_4 : BOARDS);
  return {
    size,
    solved: solves.filter((one) => one.isSolved).length,
    'disturbed a row': solves.filter(({ disturbs }) => disturbs).length,
    'mean moves': rounded(mean(solves.map(({ length }) => length)), 1),
    'mean shortest': solve
      ? rounded(mean(proven.map((tiles) => solve(tiles).moves.length)), 1)
      : undefined,
    'ms a hint': rounded(ms / sum(solves.map(({ length }) => length)), 2),
  };
}

function figuresOf(play: (seed: number, isAdvised: boolean) => number, rounds: number): object {
  const [alone, advised] = [false, true].map((isAdvised) => {
    const scores = range(rounds).map((seed) => play(seed, isAdvised));
    const error = Math.sqrt(mean(scores.map((score) => (score - mean(scores)) ** 2)) / rounds);
    return `${rounded(mean(scores), 1)} ± ${rounded(error, 1)}`;
  });
  return { rounds, alone, advised };
}

console.table({
  'sprint, rows cleared': figuresOf(sprintRows, 50),
  'challenge, % won': figuresOf((...round) => 100 * challengeWins(...round), 100),
  'trail, % won': figuresOf((...round) => 100 * trailWins(...round), 60),
});
console.table(range(9).slice(3).map(methodAt));
