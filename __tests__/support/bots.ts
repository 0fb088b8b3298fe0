import { DIRECTIONS, range } from '@/lib/engine/grid';
import { isSolved, slide } from '@/lib/games/slido/tiles';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { WIDTH } from '@/lib/games/tetro/well';
import { playTetromino, stackPieces, untidiness } from '@/scripts/bench/stacker';

/** The actions that win a Blanko deal. */
export function fillBlanks({ phrase, blanks }) {
  return blanks.map((place, blank) => ({ blank, letter: phrase[place] }));
}

/** A shortest solution by breadth-first search: for 3×3, or for positions near the goal. */
export function solveBreadthFirst(tiles) {
  const paths = new Map([[String(tiles), [tiles, []]]]);
  for (const [position, path] of paths.values()) {
    if (isSolved(position)) return path;
    for (const direction of DIRECTIONS) {
      const next = slide(position, direction);
      if (next && !paths.has(String(next))) paths.set(String(next), [next, [...path, direction]]);
    }
  }
  return null;
}

export function playClassicTetro(seed) {
  const plans = range(WIDTH).map((x) => [...Array(x).fill('right'), 'drop']);
  // Rows never clear here, so a hole is for ever and each block belongs as low as it can go.
  const cost = ({ well }) =>
    untidiness(well) * 10 +
    well.reduce(
      (sum, row, y) => sum + row.filter(Boolean).length * (well.length - y) ** 2 * 0.1,
      0,
    ) +
    well.slice(1).flatMap((row, y) => row.filter((cell, x) => !cell && well[y][x])).length * 100;
  return stackPieces(tetroClassic, seed, plans, cost);
}

export const playMarathon = (seed) => playTetromino(tetroMarathon, seed);

export { playTetromino };
