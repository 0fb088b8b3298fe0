import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { attemptsIn, mergeAll, withSummaries } from '@/lib/player/facts';
import { ATTEMPTS_IN_A_RATING } from '@/lib/stats/attempts';
import { puzzleRatingFor, ratingAfter } from '@/lib/stats/rating';
import { themesAmong } from '@/lib/stats/themes';
import { simulatedAttempts } from '@/scripts/bench/ratings';
import { check } from '../support/play';
import { wonRound } from '../support/player';

const puzzleRound = ({ at, rating = 600, theme = 'tuck', ...fields }) =>
  wonRound(`p${at}`, {
    game: 'tetro',
    level: 'puzzles',
    outcome: 'ended',
    rated: { at, rating, theme },
    ...fields,
  });
const ratingOf = (facts) => ratingAfter(attemptsIn(mergeAll(new Map(), facts), 'tetro'));

test('a rating starts at 800, and the first puzzle is one that such a player solves three times in four', () => {
  expect(ratingOf([])).toBe(800);
  expect(puzzleRatingFor(800)).toBe(609);
  expect(ratingOf([puzzleRound({ at: 1, rating: 609 })])).toBe(910);
  expect(ratingOf([puzzleRound({ at: 1, rating: 609, assisted: true })])).toBe(635);
});

test('a miss counts even if the puzzle is then left, and a skip or an unrated puzzle does not', () => {
  expect(ratingOf([puzzleRound({ at: 1, outcome: 'unfinished', assisted: true })])).toBeLessThan(
    800,
  );
  expect(ratingOf([puzzleRound({ at: 1, outcome: 'unfinished' })])).toBe(800);
  expect(ratingOf([puzzleRound({ at: 1, rated: undefined })])).toBe(800);
  expect(ratingOf([puzzleRound({ at: 1, game: 'slido' })])).toBe(800);
});

test('two devices’ summaries give the rating that all their rounds would, without the rounds', () => {
  const tries = fc.array(
    fc.record({
      rating: fc.integer({ min: 400, max: 2600 }),
      assisted: fc.constantFrom(true, undefined),
      device: fc.nat(1),
    }),
    { maxLength: 400, size: 'max' },
  );
  check(
    fc.property(tries, (some) => {
      const rounds = some.map((fields, at) => puzzleRound({ ...fields, at }));
      const summaries = [0, 1].flatMap((device) => {
        const own = mergeAll(
          new Map(),
          rounds.filter((round) => round.device === device),
        );
        return [...withSummaries(own).values()].filter(({ kind }) => kind !== 'round');
      });
      expect(ratingOf(summaries)).toBe(ratingOf(rounds));
      expect(ratingOf(summaries.toReversed())).toBe(ratingOf(rounds));
    }),
    20,
  );
});

test.each([500, 1500, 2400])(
  'a player of skill %i is found, and then solves about three in four',
  (skill) => {
    const attempts = simulatedAttempts(skill, 600, randomFromSeed(skill));
    const solved = attempts.slice(20).filter(({ missed }) => !missed).length / 580;
    expect(Math.abs(ratingAfter(attempts) - skill)).toBeLessThan(150);
    expect(solved).toBeGreaterThan(skill < 600 ? 0.55 : 0.7);
    expect(solved).toBeLessThan(0.8);
    expect(
      Math.abs(ratingAfter(attempts.slice(-ATTEMPTS_IN_A_RATING)) - ratingAfter(attempts)),
    ).toBeLessThanOrEqual(1);
  },
);

test('themes are ranked by the share solved, once they have been tried three times', () => {
  const rounds = [...'aaabbbcc'].map((theme, at) =>
    puzzleRound({ at, theme, assisted: range(2).includes(at) || undefined }),
  );
  expect(themesAmong(rounds)).toEqual([
    { theme: 'b', tried: 3, solved: 3 },
    { theme: 'a', tried: 3, solved: 1 },
  ]);
});
