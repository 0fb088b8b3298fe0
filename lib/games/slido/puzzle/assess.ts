import { type Direction, DIRECTIONS, OPPOSITE, sizeOf } from '@/lib/engine/grid';
import { type Assessment, guessesFor } from '@/lib/engine/puzzler';
import { positionsAlong, slide, type Tiles } from '../tiles';
import { type SlidoPuzzle, stepsFromGoal } from './rules';
import { shortest } from './search';
import type { THEMES } from './themes';

const MOST_POSITIONS = 400_000;

/** Whether the row's last two tiles go home by the last two moves that touch them, one behind the other, round its corner. */
function endsOnLastTwo(puzzle: SlidoPuzzle, positions: readonly Tiles[]): boolean {
  const [last, size] = [puzzle.targets.at(-1)!, sizeOf(puzzle.tiles)];
  const before = positions.at(-3);
  if (!before || last % size !== 0) return false;
  return (
    (before[last - 1] === last - 1 && before[last - 1 + size] === last) ||
    (before[last - 2] === last && before[last - 2 + size] === last - 1)
  );
}

export function assess(puzzle: SlidoPuzzle): Assessment | undefined {
  if (puzzle.within) return;
  const allowance = { positions: MOST_POSITIONS };
  const solution = shortest(puzzle, Infinity, allowance);
  if (!Array.isArray(solution)) return;
  const positions = positionsAlong(puzzle.tiles, solution);
  const stepsOf = (tiles: Tiles): number => stepsFromGoal({ ...puzzle, tiles });

  const choices = solution.map((_, made) => {
    const options = DIRECTIONS.flatMap((move: Direction) => {
      const tiles = move !== OPPOSITE[solution[made - 1]] && slide(positions[made], move);
      if (!tiles) return [];
      const rest = shortest({ ...puzzle, tiles }, solution.length - made - 1, allowance);
      return { change: stepsOf(tiles) - stepsOf(positions[made]), works: Array.isArray(rest) };
    });
    // A move is tempting if it does at least as much for the tiles as the best one that works.
    const change = Math.min(...options.map((one) => (one.works ? one.change : Infinity)));
    const tempting = options.filter((one) => one.change <= change);
    return {
      change,
      tempting: tempting.length,
      right: tempting.filter(({ works }) => works).length,
    };
  });
  if (allowance.positions < 0) return;

  const guesses = choices.reduce(
    (sum, { tempting, right }) => sum + guessesFor(tempting, right),
    0,
  );
  const away = choices.filter(({ change }) => change > 0).length;
  const idle = choices.filter(({ change }) => change === 0).length;
  const theme: keyof typeof THEMES =
    endsOnLastTwo(puzzle, positions) && solution.length > 5
      ? 'last two'
      : away > 0
        ? 'step back'
        : idle > 0
          ? 'round the gap'
          : 'way home';
  return {
    rating: 200 + 45 * solution.length + 140 * guesses + 110 * away,
    theme,
    hasIdea: solution.length >= 4 && choices[0].right === 1 && guesses >= 1 + solution.length / 10,
  };
}
