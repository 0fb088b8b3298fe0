import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { play, startRound, stateOf, statusOf, statesOf } from '@/lib/engine/round';
import { hasLine, validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { validSwaps as trailSwaps } from '@/lib/games/crusho/trail/board';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { totalOf } from '@/lib/games/crusho/trail/rules';
import { slido } from '@/lib/games/slido/classic';
import { followMethod } from '@/lib/games/slido/method/method';
import { slidoSpeed } from '@/lib/games/slido/speed';
import { isSolved, positionsAlong, slide, solvedTiles } from '@/lib/games/slido/tiles';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { tetroSprint, tetroSurvival } from '@/lib/games/tetro/modern';
import { emptyWell, landed, withLocked } from '@/lib/games/tetro/well';
import { solveBreadthFirst } from '../support/bots';
import { check, roundAfter, seeds } from '../support/play';
import { played, PUZZLERS, solutionOf, startOf } from '../support/puzzles';
import { reviewOf } from '../support/reviewing';

const methodMoves = (tiles) => followMethod(tiles, isSolved).map(({ step }) => step.moves[0]);

/** Checks that a moment's puzzle can be read and solved, and gives its last state. */
function expectSolvable(game, { puzzle }) {
  const start = startOf(game, puzzle);
  const end = played(PUZZLERS[game].rules, start, solutionOf(game, start));
  expect(PUZZLERS[game].rules.status(end)).toBe('won');
  return end;
}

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

  const wanders = fc.array(
    fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS, 'restart'),
    {
      maxLength: 80,
      size: 'max',
    },
  );

  /** The fewest moves that put some tiles in place, by a breadth-first search. */
  function fewestFor(start, count) {
    const isDone = (tiles) => range(count).every((cell) => tiles[cell] === cell + 1);
    const reached = new Map([[start.map((tile) => (tile > count ? 9 : tile)).join(''), 0]]);
    for (const [text, moves] of reached) {
      const tiles = [...text].map(Number);
      if (isDone(tiles)) return moves;
      for (const next of DIRECTIONS.flatMap((move) => slide(tiles, move)?.join('') ?? []))
        if (!reached.has(next)) reached.set(next, moves + 1);
    }
  }

  test('the graph has the true distances, and each row’s two figures are true', () => {
    let marked = 0;
    check(
      fc.property(seeds, wanders, (seed, wander) => {
        const { tiles } = stateOf(roundAfter(slido, { seed }, wander));
        const round = roundAfter(slido, { seed }, [...wander, ...methodMoves(tiles)]);
        const states = statesOf(round);
        const { lines, moments } = reviewOf(round);
        expect(lines[0].points).toEqual(
          states.map((state, step) => [step, distanceOf(state.tiles)]),
        );
        for (const moment of moments) {
          const [, name, taken, enough] = /^The (.*) took (\d+) moves; (\d+) would do/.exec(
            moment.words,
          );
          const count = name === 'top row' ? 3 : 8;
          const later = states.slice(moment.step);
          expect(
            later.findIndex((state) =>
              range(count).every((cell) => state.tiles[cell] === cell + 1),
            ),
          ).toBe(Number(taken));
          expect(count === 3 ? fewestFor(later[0].tiles, 3) : distanceOf(later[0].tiles)).toBe(
            Number(enough),
          );
          expect(slide(later[0].tiles, moment.played)).toEqual(later[1].tiles);
          expect(expectSolvable('slido', moment).moves).toBeLessThan(Number(taken));
          marked++;
        }
      }),
      30,
    );
    expect(marked).toBeGreaterThan(25);
  });

  test('a shortest round is told so, and has no moment', () => {
    const round = roundAfter(slido, { seed: 1 }, solveBreadthFirst(slido.deal({ seed: 1 }).tiles));
    expect(reviewOf(round)).toMatchObject({
      moments: [],
      verdict: '19 moves, and no way is shorter.',
    });
  });

  test('a tidy 4×4 is measured row by row, and not against the shortest solution', () => {
    const deal = { seed: 1, size: 4 };
    const { verdict, moments } = reviewOf(
      roundAfter(slido, deal, methodMoves(slido.deal(deal).tiles)),
    );
    expect(verdict).toMatch(
      /^Your moves \(and the fewest\): top row \d+ \(\d+\), second row .*, last two rows /,
    );
    expect(moments).not.toHaveLength(0);
    moments.forEach((moment) => expectSolvable('slido', moment));
  });

  test('above 4×4 the measure is the method, and a slide of several tiles counts each', () => {
    const start = slidoSpeed.deal({ seed: 1, size: 6 });
    const first = start.tiles.indexOf(0) - (start.tiles.indexOf(0) % 6);
    const wander = roundAfter(slidoSpeed, { seed: 1, size: 6 }, [
      first,
      first + 5,
      first,
      first + 5,
    ]);
    const { tiles, moves } = stateOf(wander);
    const presses = positionsAlong(tiles, methodMoves(tiles)).map((one) => one.indexOf(0));
    const { verdict, moments } = reviewOf(
      presses.slice(1).reduce((now, cell) => play(now, cell, 0), wander),
    );
    const topRow = followMethod(tiles, (now) => String(now.slice(0, 6)) === '1,2,3,4,5,6');
    expect(verdict).toContain(`(and the method’s): top row ${moves + topRow.length} (`);
    expect(moments.map(({ name }) => name)).toEqual(['Top row']);
    expectSolvable('slido', moments[0]);
  });

  test('a round that was given up names the row that it was left on', () => {
    const { moments, verdict } = reviewOf(
      roundAfter(slido, { seed: 1, size: 5 }, [...DIRECTIONS, 'solve']),
    );
    expect(verdict).toBe('No row was finished.');
    expect(moments[0].words).toMatch(
      /^You left the top row after \d moves; the method takes \d+\.$/,
    );
  });
});

/** A round of random inputs, to its end. */
function randomRound(rules, seed, choose) {
  const random = randomFromSeed(seed);
  let round = startRound(rules, { seed }, 'test');
  while (statusOf(round) === 'playing') {
    const actions = choose(stateOf(round));
    round = play(round, actions[random.below(actions.length)], 0) ?? round;
  }
  return round;
}

/** How many empty cells have this piece as the next block above them, once any full rows have gone. */
function cellsCovered(well, piece, clearsRows) {
  const rows = withLocked(well, { ...piece, kind: 'own' }).filter(
    (row) => !(clearsRows && row.every(Boolean)),
  );
  const roofOf = (x, y) => rows.slice(0, y).findLast((row) => row[x])?.[x];
  return rows.flatMap((row, y) => row.filter((cell, x) => !cell && roofOf(x, y) === 'own')).length;
}

describe('Tetro', () => {
  test.each(
    [tetroClassic, tetroMarathon, tetroSprint, tetroSurvival].map((rules) => [
      rules.level.id,
      rules,
    ]),
  )('in %s, what is said of both places is true, cell by cell', (level, rules) => {
    let marked = 0;
    for (const seed of range(8)) {
      const round = randomRound(rules, seed, () => [
        'start',
        'left',
        'right',
        'right',
        'turn',
        'hold',
        'drop',
      ]);
      const states = statesOf(round);
      for (const moment of reviewOf(round).moments) {
        const { well, piece } = states[moment.step];
        const { played: own, better } = moment.mark;
        const covered = cellsCovered(well, own, level !== 'classic');
        const next = states.slice(moment.step).find((state) => state.well !== well).well;
        if (!withLocked(well, own).some((row) => row.every(Boolean)))
          expect(next).toEqual(withLocked(well, own));
        expect(moment.played).toEqual({ played: own });
        expect(moment.words).toContain(
          covered === 1 ? 'covered a cell' : `covered ${covered} cells`,
        );
        expect(landed(well, better)).toEqual(better);
        expect(cellsCovered(well, better, level !== 'classic')).toBe(0);
        expect(moment.advice.includes('hold')).toBe(better.kind !== piece.kind);
        expectSolvable('tetro', moment);
        marked++;
      }
    }
    expect(marked).toBeGreaterThan(4);
  });

  /** A sprint that starts on these rows, with these pieces to come. */
  function sprintOn(rows, queue, actions) {
    const well = [
      ...emptyWell(24 - rows.length),
      ...rows.map((row) => [...row].map((mark) => (mark === '_' ? null : 'J'))),
    ];
    const rules = {
      ...tetroSprint,
      deal: (deal) => ({ ...tetroSprint.deal(deal), well, queue: [...queue, ...'OOOOOO'] }),
    };
    return reviewOf(roundAfter(rules, { seed: 1 }, actions));
  }

  test('a piece that uncovers one hole and covers another cell is marked', () => {
    // The O clears the top row, which opens the hole at the left, and its upper half stays over the last column.
    const { moments } = sprintOn(['XXXXXXXX__', 'X_XXXXXXX_'], 'O', ['start', 'rightWall', 'drop']);
    expect(moments[0].words).toBe('In the red place, piece 1 covered a cell.');
  });

  test.each([
    [range(4).map(() => 'XXXXXXXXX_'), 'I', 'Four rows', 'clears 4 rows.'],
    [
      ['XXXX______', 'XXX___XXXX', 'XXXX_XXXXX'],
      'OT',
      'A T-spin',
      'The hold brings the T. In the white place it clears 2 rows with a T-spin.',
    ],
  ])('a large clear that was passed by is a moment', (rows, queue, name, advice) => {
    const [moment] = sprintOn(rows, queue, ['start', 'leftWall', 'drop']).moments;
    expect(moment.words).toContain(`${name} could have been had`);
    expect(moment.advice).toContain(advice);
    expectSolvable('tetro', moment);
  });

  test('presses are counted against the fewest, and a held key is one', () => {
    const verdictOf = (...actions) => sprintOn([], 'O', [...actions, 'drop']).verdict;
    expect(verdictOf('startCounted', 'left', 'left', 'left', 'left')).toContain(
      'Steering took 4 presses; 1 would do.',
    );
    expect(
      verdictOf('startCounted', 'left', 'leftRepeat', 'leftRepeat', 'leftRepeat'),
    ).not.toContain('presses');
    expect(verdictOf('start', 'left', 'left', 'left', 'left')).not.toContain('presses');
  });
});

describe('Crusho', () => {
  const swapsOf = { challenge: validSwaps, trail: trailSwaps };
  const roundOf = (rules, seed) =>
    randomRound(rules, seed, (state) =>
      rules.due(state) ? [rules.due(state).action] : swapsOf[rules.level.id](state.board),
    );

  test('in a challenge, both figures are near what the swaps crush under the level’s own rules', () => {
    function meanCrushed(state, swap) {
      const scores = range(300).map((seed) => {
        let after = crushoEndless.step(
          { ...state, random: randomFromSeed(1000 + seed).state() },
          swap,
        );
        while (hasLine(after.board)) after = crushoEndless.step(after, 'crush');
        return after.gained;
      });
      return scores.reduce((sum, score) => sum + score) / scores.length;
    }
    const moments = range(3).flatMap((seed) => {
      const round = roundOf(crushoChallenge, seed);
      return reviewOf(round).moments.map((moment) => ({
        ...moment,
        state: statesOf(round)[moment.step],
      }));
    });
    expect(moments.length).toBeGreaterThan(5);
    for (const moment of moments) {
      const [own, better] = [moment.played, moment.mark].map(({ cell, direction }) =>
        meanCrushed(moment.state, { cell, direction }),
      );
      const [said, advised] = [moment.words, moment.advice].map((words) =>
        Number(/about (\d+)/.exec(words)[1]),
      );
      expect(better).toBeGreaterThan(own + 1);
      expect(Math.max(Math.abs(said - own), Math.abs(advised - better))).toBeLessThan(3);
      expectSolvable('crusho', moment);
    }
  });

  test('a stage’s figure is between what the better swap’s first crush takes off the goals and all that is left', () => {
    const rounds = [4, 22].map((stage) =>
      roundOf({ ...crushoTrail, deal: () => crushoTrail.deal({ seed: 0, stage }) }, 2),
    );
    const moments = rounds.flatMap((round) =>
      reviewOf(round).moments.map((moment) => ({ ...moment, state: statesOf(round)[moment.step] })),
    );
    expect(moments.length).toBeGreaterThan(2);
    for (const { state, mark, advice } of moments) {
      const first = crushoTrail.step(crushoTrail.step(state, mark), 'crush');
      const figure = Number(/about (\d+)/.exec(advice)[1]);
      expect(figure).toBeGreaterThanOrEqual(totalOf(state.left) - totalOf(first.left));
      expect(figure).toBeLessThanOrEqual(totalOf(state.left));
    }
  });

  test('a stage’s moment does not depend on the real candies to come, and its puzzle refuses the played swap', () => {
    const round = roundOf(
      { ...crushoTrail, deal: () => crushoTrail.deal({ seed: 0, stage: 12 }) },
      1,
    );
    const { moments, verdict } = reviewOf(round);
    expect(verdict).toMatch(/^\d+ of \d+ moves had a clearly better swap/);
    for (const moment of moments) {
      const { random, ...seen } = statesOf(round)[moment.step];
      const start = startOf('crusho', moment.puzzle);
      expect(random).not.toEqual(start.random);
      expect([start.board, start.frost]).toEqual([seen.board, seen.frost]);
      expect(moment.advice).toContain(
        `about ${Math.round(expectSolvable('crusho', moment).outlook)} `,
      );
      expect(PUZZLERS.crusho.rules.step(start, moment.played).isMet).toBe(false);
    }
  });
});
