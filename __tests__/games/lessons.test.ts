import { readdirSync } from 'node:fs';
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { isMiss, marksFor } from '@/lib/games/blanko/marks';
import { COURSES } from '@/lib/games/courses';
import { playSwap } from '@/lib/games/crusho/puzzle/stageSearch';
import { validSwaps } from '@/lib/games/crusho/trail/board';
import { hasPair } from '@/lib/games/crusho/trail/crush';
import { followMethod } from '@/lib/games/slido/method/method';
import { stepsFromGoal } from '@/lib/games/slido/puzzle/rules';
import {
  afterMove,
  movesFrom,
  openingsOf,
  searchAll,
  searchFrom,
  termsOf,
} from '@/lib/games/tetro/puzzle/search';
import { dealIn, played, PUZZLERS, solutionOf, startOf } from '../support/puzzles';

const tetroSolves = (start, terms) =>
  Array.isArray(searchAll(openingsOf(start), { ...termsOf(start), ...terms }, { positions: 1e6 }));
const methodUses = (kind, inColumn) => (start) =>
  followMethod(start.tiles, (tiles) => stepsFromGoal({ ...start, tiles }) === 0).some(
    ({ step }) => step.kind === kind && Boolean(step.inColumn) === inColumn,
  );
const needsTurning = (start) => !tetroSolves(start, { skill: 'tucks' });
const aimsAt = (kind) => (start) => start.puzzle.goal.kind === kind;

/** For each lesson whose idea can be stated, whether a puzzle needs it. */
const NEEDS_IDEA = {
  'slido last-two': methodUses('park', false),
  'slido trapped': methodUses('untrap', false),
  'slido columns': methodUses('park', true),
  'slido last-square': methodUses('finish', false),
  'tetro flat': ({ goal }) => goal.kind === 'flat',
  'tetro four-rows': (start) =>
    PUZZLERS.tetro.solve(start).at(-1).reason.endsWith('clears 4 rows.'),
  'tetro hold': (start) => !tetroSolves({ ...start, canHold: false }),
  'tetro tucks': (start) => !tetroSolves(start, { skill: 'drops' }) && !needsTurning(start),
  'tetro kicks': needsTurning,
  'tetro presses': (start) =>
    start.keys === 1 || PUZZLERS.tetro.solve({ ...start, keys: start.keys - 1 }) === 'impossible',
  'tetro t-spin': needsTurning,
  'tetro t-slot': (start) => needsTurning(start) && start.queue.length > 0,
  'tetro back-to-back': ({ goal }) => goal.kind === 'b2b',
  'tetro empty-board': ({ goal }) => goal.kind === 'clear',
  'crusho play-low': (start) => PUZZLERS.crusho.solve(start)[0].actions.length > 2,
  'crusho pairs': (start) =>
    hasPair(PUZZLERS.crusho.rules.step(start, PUZZLERS.crusho.solve(start).at(0).actions[0])),
  'crusho rocket': aimsAt('rocket'),
  'crusho bomb': aimsAt('bomb'),
  'crusho rainbow': aimsAt('rainbow'),
  'crusho frost': ({ left }) => left.frost > 0,
  'crusho crates': ({ left }) => left.crates > 0,
  'crusho two-swaps': (start) => PUZZLERS.crusho.solve(start).length === 2,
};

/** For each game, that a puzzle is fair, and is not solved by just any move. */
const EXPECT_FAIR = {
  slido: ({ within }) => expect(within).toBe(Infinity),
  tetro(start) {
    const [opening, terms] = [openingsOf(start).at(-1), termsOf(start)];
    const works = (move) =>
      Array.isArray(searchFrom(afterMove(opening, move, terms), terms, { positions: 1e6 }));
    const anywhere = movesFrom(opening, { ...terms, goal: { kind: 'rows' } });
    expect(movesFrom(opening, terms).filter(works).length).toBeLessThan(anywhere.length / 2);
  },
  crusho(start) {
    const { rules, solve } = PUZZLERS.crusho;
    const swaps = solve(start).map(({ actions }) => actions[0]);
    const atRest = (state) =>
      state && rules.due(state) ? atRest(rules.step(state, rules.due(state).action)) : state;
    // The way that is shown must not depend on which candies fall in.
    const wins = range(20).filter((seed) => {
      const end = swaps.reduce(
        (state, swap) =>
          state && (rules.status(state) === 'won' ? state : atRest(rules.step(state, swap))),
        { ...start, random: randomFromSeed(seed).state() },
      );
      return end && rules.status(end) === 'won';
    });
    expect(wins.length).toBeGreaterThanOrEqual(swaps.length > 1 ? 16 : 20);
    if (start.puzzle.goal && swaps.length === 1)
      expect(validSwaps(start.board).some((swap) => !playSwap(start, swap).after.isMet)).toBe(true);
  },
  blanko({ questions: [{ guesses, phrase, blanks }] }) {
    const answer = blanks.map((place) => phrase[place]);
    expect(guesses.length).toBeGreaterThan(0);
    for (const guess of guesses)
      expect([isMiss(guess), guess.marks]).toEqual([true, marksFor(answer, guess.letters)]);
  },
};

test('every lesson that a check names is there', () => {
  const names = Object.entries(COURSES).flatMap(([game, lessons]) =>
    lessons.map(({ id }) => `${game} ${id}`),
  );
  expect(names).toEqual(expect.arrayContaining(Object.keys(NEEDS_IDEA)));
  expect(new Set(names).size).toBe(names.length);
});

describe.each(Object.entries(COURSES))('the course of %s', (game, lessons) => {
  test('lists every file of its folder', () => {
    const files = readdirSync(`lib/games/${game}/lessons`).filter((file) => file.endsWith('.json'));
    expect(lessons.map(({ id }) => `${id}.json`).sort()).toEqual(files.sort());
  });

  for (const { id, title, idea, shown, tries } of lessons) {
    test(`${id} is short enough for a phone`, () => {
      expect(title.length).toBeLessThanOrEqual(26);
      expect(Math.max(idea.length, ...tries.map(({ tip }) => tip.length))).toBeLessThanOrEqual(100);
      expect([2, 3, 4]).toContain(tries.length);
    });

    test.each([shown, ...tries.map(({ puzzle }) => puzzle)])(
      `${id} is proven, fair and needs its idea: %s`,
      (query) => {
        expect(dealIn(game, query)).toHaveProperty('puzzle');
        const { rules, solve } = PUZZLERS[game];
        const start = startOf(game, query);
        expect(solve(start)).toEqual(expect.any(Array));
        expect(rules.status(played(rules, start, solutionOf(game, start)))).toBe('won');
        EXPECT_FAIR[game](start);
        expect(NEEDS_IDEA[`${game} ${id}`]?.(start) ?? true).toBe(true);
      },
    );
  }
});
