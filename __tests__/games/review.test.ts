import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { statesOf } from '@/lib/engine/review';
import { play, startRound, stateOf, statusOf } from '@/lib/engine/round';
import { afterSwap, cellsInLines, validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { dueAction } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/rules';
import { createShortestSolver } from '@/lib/games/slido/solver/shortest';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { positionsAlong, slide, solvedTiles } from '@/lib/games/slido/tiles';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { tetroSprint, tetroSurvival } from '@/lib/games/tetro/modern';
import { stackOf } from '@/lib/games/tetro/stack';
import { cellsOf, landed } from '@/lib/games/tetro/well';
import { solveBreadthFirst } from '../support/bots';
import { check, roundAfter, seeds } from '../support/play';
import { reviewOf } from '../support/reviewing';

describe('Slido', () => {
  /** Every 3×3 position's distance from the goal, by a breadth-first search. */
  const distances = new Map([[solvedTiles(3).join(''), 0]]);
  const distanceOf = (tiles) => distances.get(tiles.join(''));
  beforeAll(() => {
    for (const [text, distance] of distances) {
      const tiles = [...text].map(Number);
      for (const direction of DIRECTIONS) {
        const next = slide(tiles, direction)?.join('');
        if (next && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
  });

  const solve = createShortestSolver(3);
  const wanders = fc.array(
    fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, 'restart'),
    {
      maxLength: 80,
      size: 'max',
    },
  );

  test('the graph has the true distances, and each better move is on a shortest way', () => {
    check(
      fc.property(seeds, wanders, (seed, wander) => {
        const { tiles } = stateOf(roundAfter(slido, { seed }, wander));
        const round = roundAfter(slido, { seed }, [...wander, ...solve(tiles).moves]);
        const states = statesOf(round);
        const { lines, moments, verdict } = reviewOf(round);
        expect(lines[0].points).toEqual(
          states.map((state, step) => [step, distanceOf(state.tiles)]),
        );
        const wasted = stateOf(round).moves - distanceOf(round.start.tiles);
        expect(verdict).toMatch(new RegExp(`^Wasted moves: ${wasted}\\b`));
        expect(moments.length > 0).toBe(wasted > 0);
        for (const { step, better, words } of moments) {
          const before = distanceOf(states[step].tiles);
          const { tiles: next } = slido.step(states[step], better[0]);
          const [, first, last = first, cost] = /^Moves? (\d+)(?: to (\d+))? cost (\d+)/.exec(
            words,
          );
          const moves = last - first + 1;
          expect(distanceOf(next)).toBe(before - 1);
          expect(Number(cost)).toBe(moves + distanceOf(states[step + moves].tiles) - before);
          expect(words).toContain(
            `tile ${next[states[step].tiles.indexOf(0)]} ${better[0]} was on a shortest way, of ${before}.`,
          );
        }
      }),
      60,
    );
  });

  test('a shortest round is told that there is nothing to mend', () => {
    const round = roundAfter(slido, { seed: 1 }, solveBreadthFirst(slido.deal({ seed: 1 }).tiles));
    expect(reviewOf(round)).toMatchObject({
      moments: [],
      verdict: expect.stringMatching(/Nothing to mend/),
    });
  });

  test('with the gap first, the better move is given as the player sees it', () => {
    const deal = { seed: 0, size: 3, tiles: [1, 0, 2, 3, 4, 5, 6, 7, 8], goal: 'first' };
    const [moment] = reviewOf(roundAfter(slido, deal, ['up', 'down', 'right'])).moments;
    expect(moment).toMatchObject({
      step: 0,
      mark: 'right',
      words: expect.stringMatching(/tile 1 right/),
    });
  });

  test('at speed, each tile of a slide is a move, and the better move is one press', () => {
    const start = slidoSpeed.deal({ seed: 1, size: 3 });
    const gap = start.tiles.indexOf(0);
    const [left, right] = [gap - (gap % 3), gap - (gap % 3) + 2];
    const wander = roundAfter(slidoSpeed, { seed: 1, size: 3 }, [left, right, left, right]);
    const way = solve(stateOf(wander).tiles).moves;
    const presses = positionsAlong(stateOf(wander).tiles, way).map((tiles) => tiles.indexOf(0));
    const round = presses.slice(1).reduce((now, cell) => play(now, cell, 0), wander);
    const { verdict, moments } = reviewOf(round);
    expect(verdict).toBe(`Wasted moves: ${stateOf(round).moves - distanceOf(start.tiles)}`);
    expect(moments).not.toHaveLength(0);
    for (const { step, better } of moments) {
      const before = statesOf(round)[step];
      expect(distanceOf(slidoSpeed.step(before, better[0]).tiles)).toBe(
        distanceOf(before.tiles) - 1,
      );
    }
  });

  test('at 5×5 nothing is stated as proven', () => {
    const wander = ['up', 'up', 'left', 'left', 'down', 'right', 'up', 'down', 'left', 'right'];
    const review = reviewOf(roundAfter(slido, { seed: 1, size: 5 }, [...wander, 'solve']));
    expect(review.moments.length).toBeGreaterThan(0);
    expect(JSON.stringify(review)).not.toMatch(/Wasted moves|a shortest way/);
  });
});

/** A round of random inputs, to its end. */
function randomRound(game, seed, choose) {
  const random = randomFromSeed(seed);
  let round = startRound(game, { seed }, 'test');
  while (statusOf(round) === 'playing') {
    const actions = choose(stateOf(round));
    round = play(round, actions[random.below(actions.length)], 0) ?? round;
  }
  return round;
}

test.each(
  [tetroClassic, tetroMarathon, tetroSprint, tetroSurvival].map((game) => [game.level, game]),
)(
  'in Tetro %s, a marked piece covered a hole, and its better place is reached and covers none',
  (_, game) => {
    let marked = 0;
    for (const seed of range(8)) {
      const round = randomRound(game, seed, () => [
        'start',
        'left',
        'right',
        'right',
        'turn',
        'hold',
        'drop',
      ]);
      const states = statesOf(round);
      for (const { step, better, mark, words } of reviewOf(round).moments) {
        const { well } = states[step];
        const aimed = better
          .slice(0, -1)
          .reduce((state, action) => game.step(state, action), states[step]);
        const played = states.slice(step).find((state) => state.well !== well);
        const covered = stackOf(played.well).holes - stackOf(well).holes;
        expect(cellsOf(landed(well, aimed.piece))).toEqual(cellsOf(mark));
        expect(stackOf(game.step(aimed, 'drop').well).holes).toBeLessThanOrEqual(
          stackOf(well).holes,
        );
        expect(words).toContain(covered === 1 ? 'covered a hole' : `covered ${covered} holes`);
        marked++;
      }
    }
    expect(marked).toBeGreaterThan(4);
  },
);

/** What a swap crushes when nothing falls in from above. */
function crushedWithNoRefill(board, swap) {
  let [now, unseen] = [afterSwap(board, swap), 0];
  for (let lines; (lines = cellsInLines(now)).length > 0;) {
    const columns = range(8).map((x) => {
      const left = now.filter((_, cell) => cell % 8 === x && !lines.includes(cell));
      return [...range(8 - left.length).map(() => ++unseen), ...left];
    });
    now = now.map((_, cell) => columns[cell % 8][cell >> 3]);
  }
  return unseen;
}

test('in Crusho, a better swap is valid, and both swaps crush what the sentence says', () => {
  let marked = 0;
  for (const seed of range(12)) {
    const round = randomRound(crushoChallenge, seed, (state) =>
      dueAction(state) ? [dueAction(state)] : validSwaps(state.board),
    );
    for (const { step, better, words } of reviewOf(round).moments) {
      const { board } = statesOf(round)[step];
      const [mine, theirs] = [...words.matchAll(/crushes (\d+)/g)].map(([, count]) =>
        Number(count),
      );
      expect(theirs).toBeGreaterThanOrEqual(mine + 3);
      expect(
        [round.steps[step].action, better[0]].map((swap) => crushedWithNoRefill(board, swap)),
      ).toEqual([mine, theirs]);
      marked++;
    }
  }
  expect(marked).toBeGreaterThan(12);
});
