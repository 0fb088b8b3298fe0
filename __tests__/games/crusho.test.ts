import fc from 'fast-check';
import { DIRECTIONS, neighbour, range, swapped } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { afterSwap, COLOURS, reshuffled, validSwaps } from '@/lib/games/crusho/board';
import { hintsFor } from '@/lib/games/crusho/hints';
import { readCellName } from '@/lib/games/crusho/names';
import { crushoEndless as rules, dueAction } from '@/lib/games/crusho/rules';
import { check, seeds } from '../support/play';

const draw = (...rows) =>
  [...rows.join('')].map((letter) => COLOURS.find((colour) => colour[0] === letter));
const stateWith = (board) => ({ ...rules.deal({ seed: 1, size: Math.sqrt(board.length) }), board });

/** The cells in lines, found the slow way: by looking at every three in a row. */
function bruteLines(board) {
  const size = Math.sqrt(board.length);
  const triples = range(board.length).flatMap((cell) => [
    ...(cell % size < size - 2 ? [[cell, cell + 1, cell + 2]] : []),
    [cell, cell + size, cell + 2 * size],
  ]);
  return new Set(
    triples.filter((cells) => cells.every((cell) => board[cell] === board[cells[0]])).flat(),
  );
}

function bruteSwaps(board) {
  return range(board.length)
    .flatMap((cell) => DIRECTIONS.map((direction) => ({ cell, direction })))
    .filter(({ cell, direction }) => {
      const other = neighbour(cell, direction, Math.sqrt(board.length));
      return other !== null && bruteLines(swapped(board, cell, other)).size > 0;
    });
}

function expectPlayable(board, size) {
  expect(board).toHaveLength(size * size);
  expect(bruteLines(board).size).toBe(0);
  expect(bruteSwaps(board).length).toBeGreaterThan(0);
}

describe.each(range(11).slice(3))('at size %i', (size) => {
  const anyBoard = (colours) =>
    fc.array(fc.constantFrom(...colours), { minLength: size * size, maxLength: size * size });

  test('a deal has no line, and its valid moves are those that brute force finds', () => {
    check(
      fc.property(seeds, (seed) => {
        const state = rules.deal({ seed, size });
        expectPlayable(state.board, size);
        const swaps = bruteSwaps(state.board);
        const all = range(size * size).flatMap((cell) =>
          DIRECTIONS.map((direction) => ({ cell, direction })),
        );
        expect(all.filter((swap) => rules.step(state, swap))).toEqual(swaps);
        expect(validSwaps(state.board)).toHaveLength(swaps.length / 2);
        for (const hint of hintsFor(state.board)) {
          expect(afterSwap(state.board, hint)).not.toBeNull();
          expect(hint.cells.length).toBeGreaterThanOrEqual(3);
          expect(new Set(hint.cells.map((cell) => state.board[cell])).size).toBe(1);
        }
      }),
      6,
    );
  });

  test('a crush scores what it removes, lets the rest fall in order and fills the board', () => {
    check(
      fc.property(anyBoard(COLOURS.slice(0, 3)), (board) => {
        const crushed = bruteLines(board);
        const after = rules.step(stateWith(board), 'crush');
        if (crushed.size === 0) return expect(after).toBeNull();
        expect(after.score).toBe(crushed.size);
        expect(after.board.filter((candy) => COLOURS.includes(candy))).toHaveLength(size * size);
        for (const column of range(size)) {
          const kept = board.filter((_, cell) => cell % size === column && !crushed.has(cell));
          expect(
            after.board.filter((_, cell) => cell % size === column).slice(size - kept.length),
          ).toEqual(kept);
        }
      }),
      30,
    );
  });

  test('a reshuffle of any candies ends, with a playable board', () => {
    const boards = fc
      .integer({ min: 1, max: 6 })
      .chain((count) => anyBoard(COLOURS.slice(0, count)));
    check(
      fc.property(boards, seeds, (board, seed) =>
        expectPlayable(reshuffled(board, randomFromSeed(seed)), size),
      ),
      8,
    );
  });
});

test.each([
  ['an L', ['ryg', 'rgy', 'rrr']],
  ['a T', ['rrr', 'yrg', 'gry']],
  ['a cross', ['yrg', 'rrr', 'gry']],
])('%s scores each candy once', (_, rows) => {
  expect(rules.step(stateWith(draw(...rows)), 'crush')).toMatchObject({
    score: 5,
    lastCrushed: 'red',
  });
});

test('a candy that falls past a pair of its colour makes no line', () => {
  const after = rules.step(stateWith(draw('rygo', 'brry', 'bgyo', 'bopg')), 'crush');
  expect(after.score).toBe(3);
  expect([5, 6, 12].map((cell) => after.board[cell])).toEqual(['red', 'red', 'red']);
});

test('no swap is made while a line is ready, or across an edge', () => {
  expect(
    rules.step(stateWith(draw('rrr', 'ygy', 'gyg')), { cell: 4, direction: 'down' }),
  ).toBeNull();
  expect(
    rules.step(stateWith(draw('ygr', 'brr', 'gyo')), { cell: 2, direction: 'right' }),
  ).toBeNull();
});

test.each([
  ['diagonal stripes', range(64).map((cell) => COLOURS[(Math.floor(cell / 8) + (cell % 8)) % 3])],
  ['a 3×3 with no colour three times', draw('ryg', 'obp', 'ryg')],
])('with %s there is no move, and a reshuffle keeps the score', (_, board) => {
  const state = { ...stateWith(board), score: 12 };
  expect(dueAction(state)).toBe('shuffle');
  const after = rules.step(state, 'shuffle');
  expectPlayable(after.board, Math.sqrt(board.length));
  expect(after.score).toBe(12);
  expect(rules.step(after, 'shuffle')).toBeNull();
});

test.each([
  ['c10', 10, 92],
  [' C10 ', 10, 92],
  ['j3', 10, 29],
  ['ｃ１', 8, 2],
  ['c10', 8, null],
  ['i1', 8, null],
  ['z9', 10, null],
  ['a0', 10, null],
])('"%s" at size %i names cell %s', (text, size, cell) => {
  expect(readCellName(text, size)).toBe(cell);
});
