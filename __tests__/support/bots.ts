import { DIRECTIONS, range } from '@/lib/engine/grid';
import { isSolved, slide } from '@/lib/games/slido/tiles';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { isFull, WIDTH } from '@/lib/games/tetro/well';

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

/** Lower is better: a low, even stack with no covered holes. */
function untidiness(well) {
  const heights = range(WIDTH).map((x) => {
    const top = well.findIndex((row) => row[x]);
    return top < 0 ? 0 : well.length - top;
  });
  const total = heights.reduce((sum, height) => sum + height);
  const holes = total - well.flat().filter(Boolean).length;
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return total * 0.51 + holes * 0.6 + bumps * 0.18 - well.filter(isFull).length;
}

/** Plays a falling-block game to its end, placing each piece by the plan that costs least. */
function stackPieces(game, seed, plans, cost, isEnough = () => false) {
  let state = game.step(game.deal({ seed }), 'start');
  const actions = ['start'];
  while (game.status(state) === 'playing' && !isEnough(state)) {
    const outcomes = plans
      .map((plan) => ({
        plan,
        after: plan.reduce((now, action) => now && game.step(now, action), state),
      }))
      .filter(({ after }) => after)
      .map((outcome) => ({ ...outcome, cost: cost(outcome.after) }));
    const best = outcomes.reduce((least, next) => (next.cost < least.cost ? next : least));
    actions.push(...best.plan);
    state = best.after;
  }
  return actions;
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

export const playMarathon = (seed) => playDeepTetro(tetroMarathon, seed);

export function playDeepTetro(game, seed, isEnough) {
  const plans = range(4).flatMap((turns) =>
    range(11).map((column) => [
      ...Array(turns).fill('turn'),
      ...Array(Math.abs(column - 5)).fill(column < 5 ? 'left' : 'right'),
      'drop',
    ]),
  );
  return stackPieces(game, seed, plans, ({ well }) => untidiness(well), isEnough);
}
