import { range, sizeOf } from '@/lib/engine/grid';
import { cellName, readCellName } from '@/lib/games/crusho/names';
import { crushed } from '@/lib/games/crusho/trail/crush';
import { withSwap } from '@/lib/games/crusho/trail/rules';
import { readPicture } from '@/lib/games/crusho/trail/stage';
import { swapNamed } from '../support/trail';

/** The first crush after a swap. A `.` lines up with nothing, and rockets and bombs are red. */
function crushOf(picture, swap, left = {}) {
  const { board, frost } = readPicture(picture.replaceAll('/', '\n'));
  const size = sizeOf(board);
  const pieces = board.map((piece) =>
    /rocket|bomb/.test(piece.kind) ? { ...piece, colour: 'red' } : piece,
  );
  const position = withSwap({ board: pieces, frost, left, swapped: [] }, swapNamed(swap, size));
  if (!position) return null;
  const { after, crush } = crushed(position, () => ({ kind: 'candy' }));
  return {
    ...crush,
    after,
    at: (name) => after.board[readCellName(name, size)],
    made: crush.made.map(({ cell, piece }) => [cellName(cell, size), piece]),
    /** The wave that reaches each cell, as a picture. */
    reach: range(size)
      .map((row) =>
        range(size)
          .map((column) => crush.waves[crush.cells.indexOf(row * size + column)] ?? '.')
          .join(''),
      )
      .join('/'),
  };
}

const EMPTY = '. . . . .';
const rows = (...some) => [...some, ...Array(5 - some.length).fill(EMPTY)].join('/');

test.each([
  ['three leave nothing', rows('r r . r .'), 'c1r', []],
  [
    'four across leave a rocket along them',
    rows('r r . r .', '. . r . .'),
    'c1d',
    [['c1', { kind: 'rocket', colour: 'red', upright: false }]],
  ],
  [
    'four down leave an upright rocket',
    rows('b . . . .', '. b . . .', 'b . . . .', 'b . . . .'),
    'b2l',
    [['a2', { kind: 'rocket', colour: 'blue', upright: true }]],
  ],
  [
    'an L leaves a bomb',
    rows('g g . g .', '. . g . .', '. . g . .'),
    'd1l',
    [['c1', { kind: 'bomb', colour: 'green' }]],
  ],
  [
    'a T leaves a bomb',
    rows('. . g . .', '. g . g .', '. . g . .', '. . g . .'),
    'c1d',
    [['c2', { kind: 'bomb', colour: 'green' }]],
  ],
  ['five leave a rainbow', rows('y y . y y', '. . y . .'), 'c2u', [['c1', { kind: 'rainbow' }]]],
  [
    'five with an arm leave a rainbow alone',
    rows('. . y . .', 'y y . y y', '. . y . .', '. . y . .'),
    'c1d',
    [['c2', { kind: 'rainbow' }]],
  ],
  [
    'each candy of a swap can leave one',
    rows('r r b r .', 'b b r b .'),
    'c1d',
    [
      ['c1', { kind: 'rocket', colour: 'red', upright: false }],
      ['c2', { kind: 'rocket', colour: 'blue', upright: false }],
    ],
  ],
])('%s', (_, picture, swap, made) => {
  expect(crushOf(picture, swap).made).toEqual(made);
});

test.each([
  ['in the middle of a line', rows('r r r r .'), 'c1'],
  ['where two lines cross', rows('r r r . .', 'r . . . .', 'r . . . .'), 'a1'],
])('a special that a cascade makes appears %s', (_, picture, name) => {
  const position = { ...readPicture(picture.replaceAll('/', '\n')), left: {}, swapped: [] };
  expect(crushed(position, () => ({ kind: 'candy' })).crush.made).toMatchObject([
    { cell: readCellName(name, 5) },
  ]);
});

test.each([
  [
    'a rocket clears its row',
    rows('. r . . .', '. - . . .', 'r . . . .'),
    'a3r',
    '.0.../10111/.0.../...../.....',
  ],
  [
    'an upright rocket clears its column',
    rows(EMPTY, 'r | . r .'),
    'c2r',
    '.1.../000../.1.../.1.../.1...',
  ],
  [
    'a bomb clears the cells around it',
    rows(EMPTY, 'r * . r .'),
    'c2r',
    '111../000../111../...../.....',
  ],
  [
    'a rainbow clears its partner’s colour',
    rows('@ g . . g', '. . b . .', 'g . . . .'),
    'a1r',
    '10..1/...../1..../...../.....',
  ],
  [
    'two rockets clear a cross',
    rows(EMPTY, EMPTY, '. - - . .'),
    'b3r',
    '..1../..1../10011/..1../..1..',
  ],
  [
    'a rocket and a bomb clear a wide cross',
    rows(EMPTY, EMPTY, '. - * . .'),
    'b3r',
    '.111./11111/10011/11111/.111.',
  ],
  [
    'two bombs clear five by five',
    rows(EMPTY, '* * . . .'),
    'a2r',
    '1111./0011./1111./1111./.....',
  ],
  [
    'a rainbow and a rocket fire a whole colour',
    rows('@ - . . .', EMPTY, EMPTY, EMPTY, '. . . r .'),
    'a1r',
    '10222/...2./...2./...2./...1.',
  ],
  [
    'a rainbow and a bomb explode a whole colour',
    rows('@ * . . .', EMPTY, EMPTY, EMPTY, '. . . r .'),
    'a1r',
    '10.../22.../...../..222/..212',
  ],
  ['two rainbows clear the board', rows('@ @ . . .'), 'a1r', '10111/11111/11111/11111/11111'],
  [
    'a blast sets off a chain, link by link',
    rows('r - . r |', EMPTY, EMPTY, EMPTY, '. . . . *'),
    'c1r',
    '00011/....2/....2/...32/...32',
  ],
  [
    'a rainbow in a blast takes the commonest colour',
    rows('r - . r @', EMPTY, 'g . b . .', 'b . . . .'),
    'c1r',
    '00011/...../..2../2..../.....',
  ],
  ['a blast crosses a gap', rows('r - . _ .', '. . r . .'), 'c1d', '000.1/...../...../...../.....'],
])('%s', (_, picture, swap, reach) => {
  expect(crushOf(picture, swap).reach).toBe(reach);
});

test('a special beside a plain candy, a crate and a gap cannot be swapped for nothing', () => {
  const picture = rows('. # . . .', 'g - _ . .', EMPTY, '@ # . . .');
  expect(['b2l', 'b2u', 'b2r', 'a4r'].map((swap) => crushOf(picture, swap))).toEqual([
    null,
    null,
    null,
    null,
  ]);
});

test('frost loses one layer to each crush on it', () => {
  const { after } = crushOf(rows('r - . r 2', '1 . . . .'), 'c1r', { frost: 3 });
  expect([after.frost[4], after.frost[5], after.left]).toEqual([1, 1, { frost: 2 }]);
});

test('a crate breaks beside a line, keeps its frost, and lets candies fall behind it', () => {
  const picture = rows('g . . . .', '# . . . .', '. % . . .', 'r r . r .', '. . . # .');
  const { after, at } = crushOf(picture, 'c4r', { crates: 3, frost: 1, red: 2 });
  expect(after.left).toEqual({ crates: 2, frost: 1, red: 0 });
  expect(['a2', 'a3', 'b3', 'd5'].map(at)).toEqual([
    { kind: 'crate' },
    { kind: 'candy', colour: 'green' },
    { kind: 'candy' },
    { kind: 'crate' },
  ]);
});
