import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { averageOfLast, GIVEN_UP } from '@/lib/games/slido/averages';
import { slidoSpeed as speed } from '@/lib/games/slido/speed';
import { solvedTiles } from '@/lib/games/slido/tiles';
import { check, seeds } from '../support/play';

// 1 2 3 4 / 5 _ 6 7 / 8 9 10 11 / 12 13 14 15
const START = { tiles: solvedTiles(4).slice(0, 15).toSpliced(5, 0, 0), moves: 0 };

test.each([
  [4, [5], 'right', '1,2,3,4,0,5,6,7,8,9,10,11,12,13,14,15'],
  [7, [6, 7], 'left', '1,2,3,4,5,6,7,0,8,9,10,11,12,13,14,15'],
  [1, [2], 'down', '1,0,3,4,5,2,6,7,8,9,10,11,12,13,14,15'],
  [13, [9, 13], 'up', '1,2,3,4,5,9,6,7,8,13,10,11,12,0,14,15'],
])('pressing cell %i slides %j %s, and each is a move', (cell, tiles, direction, position) => {
  const after = speed.step(START, cell);
  expect([String(after.tiles), after.moves]).toEqual([position, tiles.length]);
  expect(speed.events(START, cell)).toEqual([{ kind: 'slid', tiles, direction }]);
});

test.each([5, 0, 3, 8, 17, -1])('pressing cell %i moves nothing', (cell) => {
  expect(speed.step(START, cell)).toBeNull();
});

test('a slide wins only if it brings the gap to the last cell', () => {
  const away = speed.step({ tiles: solvedTiles(8), moves: 0 }, 56);
  expect([62, 63].map((cell) => speed.status(speed.step(away, cell)))).toEqual(['playing', 'won']);
});

/** Each move is one exchange and one step of the gap, so the two have the same parity. */
function canBeSolved(tiles, size) {
  const goal = solvedTiles(size);
  const gap = tiles.indexOf(0);
  const sorting = [...tiles];
  let exchanges = 0;
  for (const [cell, tile] of goal.entries()) {
    if (sorting[cell] === tile) continue;
    sorting[sorting.indexOf(tile)] = sorting[cell];
    sorting[cell] = tile;
    exchanges++;
  }
  return (exchanges + Math.floor(gap / size) + (gap % size)) % 2 === 0;
}

test.each([3, 4, 5, 6, 7, 8])('every deal at size %i has each tile and is solvable', (size) => {
  check(
    fc.property(seeds, (seed) => {
      const { tiles } = speed.deal({ seed, size });
      expect(tiles.toSorted((a, b) => a - b)).toEqual(range(size * size));
      expect(canBeSolved(tiles, size)).toBe(true);
    }),
  );
});

test.each([
  [45_000, 3],
  [45_001, 2],
  [90_001, 1],
])('a 4×4 in %i ms earns %i stars', (ms, stars) => {
  expect(speed.stars(START, ms)).toBe(stars);
});

test.each([
  ['too few', [10, 20, 30, 40], 5, undefined],
  ['the best and worst dropped', [9, 100, 12, 10, 14], 5, 12],
  ['only the last five', [1, 1, 30, 10, 50, 20, 40], 5, 30],
  ['one of two equal bests dropped', [10, 10, 13, 16, 16], 5, 13],
  ['one given up, as the worst', [10, GIVEN_UP, 20, 30, 70], 5, 40],
  ['two given up', [10, GIVEN_UP, 20, GIVEN_UP, 70], 5, GIVEN_UP],
  ['two given up, one of them long ago', [GIVEN_UP, 10, GIVEN_UP, 20, 30, 70], 5, 40],
  ['all given up', Array(5).fill(GIVEN_UP), 5, GIVEN_UP],
  ['twelve', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, GIVEN_UP], 12, 6.5],
])('an average with %s', (_, seconds, count, average) => {
  const times = seconds.map((time) => time * 1000);
  expect(averageOfLast(times, count)).toBe(average && average * 1000);
});

test('times of 9, 10.00, 10.01, 10.01 and 12 s average 10.01, whatever their thousandths', () => {
  expect(averageOfLast([9000, 10_000, 10_010, 10_010, 12_000], 5)).toBe(10_010);
  expect(averageOfLast([9000, 10_009, 10_009, 10_019, 12_000], 5)).toBe(10_000);
});
