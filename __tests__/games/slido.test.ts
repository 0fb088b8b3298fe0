import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { play, stateOf, statusOf } from '@/lib/engine/round';
import { slido } from '@/lib/games/slido/classic';
import { isSolvable, isSolved, slide, solvedTiles } from '@/lib/games/slido/tiles';
import { solveBreadthFirst } from '../support/bots';
import { check, roundAfter, seeds } from '../support/play';

/** Solvability worked out another way: the swaps that sort the board match the blank's distance. */
function solvableBySwaps(tiles, size) {
  const goal = solvedTiles(size);
  const board = [...tiles];
  let swaps = 0;
  goal.forEach((tile, cell) => {
    if (board[cell] === tile) return;
    board[board.indexOf(tile)] = board[cell];
    board[cell] = tile;
    swaps++;
  });
  const blank = tiles.indexOf(0);
  return (swaps + Math.floor(blank / size) + (blank % size)) % 2 === 0;
}

describe.each([3, 4, 5])('at size %i', (size) => {
  test('every deal is solvable and unsolved', () => {
    check(
      fc.property(seeds, (seed) => {
        const { tiles } = slido.deal({ seed, size });
        expect(tiles.toSorted((a, b) => a - b)).toEqual(range(size * size));
        expect(solvableBySwaps(tiles, size)).toBe(true);
        expect(isSolved(tiles)).toBe(false);
      }),
      300,
    );
  });

  test('the blank turns up in every place about equally often', () => {
    const counts = Array(size * size).fill(0);
    for (const seed of range(size * size * 200))
      counts[slido.deal({ seed, size }).tiles.indexOf(0)]++;
    expect(Math.min(...counts)).toBeGreaterThan(150);
    expect(Math.max(...counts)).toBeLessThan(250);
  });
});

test('two exchanged tiles cannot be solved, but a slid one can', () => {
  expect(isSolvable([1, 2, 3, 4, 5, 6, 8, 7, 0])).toBe(false);
  expect(isSolvable([...range(14).slice(1), 15, 14, 0])).toBe(false);
  const slid = slide(solvedTiles(4), 'down');
  expect(isSolvable(slid)).toBe(true);
  expect(solveBreadthFirst(slid)).toEqual(['up']);
});

test('Down moves the tile above the blank, and nothing slides round an edge', () => {
  expect(slide([1, 2, 3, 0, 4, 5, 6, 7, 8], 'down')).toEqual([0, 2, 3, 1, 4, 5, 6, 7, 8]);
  expect(slide([1, 2, 3, 0, 4, 5, 6, 7, 8], 'right')).toBeNull();
});

test('Restart returns to the first position and no moves', () => {
  const round = roundAfter(slido, { seed: 1 }, ['up', 'left', 'down', 'right', 'restart']);
  expect(stateOf(round)).toEqual(round.start);
});

test('Solve ends the round without a win, and the board stays still', () => {
  const round = roundAfter(slido, { seed: 1 }, ['solve']);
  expect(isSolved(stateOf(round).tiles)).toBe(true);
  expect(statusOf(round)).toBe('lost');
  expect(play(round, 'down', 0)).toBeNull();
});
