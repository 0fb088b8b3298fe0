import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { writeNotation } from '@/lib/games/slido/notation';
import { playableBoard } from '@/lib/games/slido/position';
import { readBoard } from '@/lib/games/slido/positionText';
import { slide, solvedTiles } from '@/lib/games/slido/tiles';
import { posts, postsWithEmptyCell, postsWithNoGap } from '../support/posts';

const readPosition = (text, goal, size) => playableBoard(readBoard(text, goal, size), goal);

test.each([
  '8,6,7,2,5,4,3,0,1',
  '8; 6; 7; 2; 5; 4; 3; 0; 1',
  '8 6 7 / 2 5 4 / 3 _ 1',
  '8\t6\t7\r\n2\t5\t4\r\n3\tx\t1\r\n',
  '| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | - | 1 |',
  '[[8,6,7],[2,5,4],[3,9,1]]',
  '(8, 6, 7, 2, 5, 4, 3, X, 1).',
  '867254301',
  '867/254/3_1',
  '\uFEFF"８ ６ ７\u00a0２ ５ ４ ３ – １"',
  '08 06 07 02 05 04 03 00 01',
])('%j is the same board', (text) => {
  expect(readPosition(text)).toEqual({ value: [8, 6, 7, 2, 5, 4, 3, 0, 1] });
});

test.each([
  '3\n4 1 3\n0 2 6\n7 5 8',
  '4,1,3,,2,6,7,5,8',
  '4 1 3\n  2 6\n7 5 8',
  'array([[4,1,3],[0,2,6],[7,5,8]])',
  '| 4 | 1 | 3 |\n|---|---|---|\n|   | 2 | 6 |\n| 7 | 5 | 8 |',
  '| A | B | C |\n|:-:|:-:|:-:|\n| **4** | 1 | 3 |\n| 0 | 2 | 6 |\n| 7 | 5 | 8 |',
  '+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n|   | 2 | 6 |\n+---+---+---+\n| 7 | 5 | 8 |\n+---+---+---+',
  '4 1 3 b 2 6 7 5 8',
  '4 1 3\n* 2 6\n7 5 8',
  '413 26758',
  '4,1,3\nN/A,2,6\n7,5,8',
  [4, 1, 3, 0, 2, 6, 7, 5, 8].map((tile) => `${tile}.000e+00`).join(' '),
  '413\n 26\n758',
  '413-26758.',
  'Start: 413026758, Goal: 123456780',
  '{"start":[4,1,3,0,2,6,7,5,8],"goal":[1,2,3,4,5,6,7,8,0]}',
  'from 4 1 3 0 2 6 7 5 8 to 1 2 3 4 5 6 7 8 0',
  '- 4 1 3\n- 0 2 6\n- 7 5 8',
  '4 - 1 - 3\n0 - 2 - 6\n7 - 5 - 8',
  '4-1-3-0-2-6-7-5-8',
  '# This puzzle is solvable in 6\n3 # its size\n4 1 3\n0 2 6 // 2nd row\n7 5 8',
  'Can anyone solve my 3x3 8-puzzle in 20 moves?\n\n4 1 3\n_ 2 6\n7 5 8\n\nI have tried 12 times!',
  'Puzzle 12: 4 1 3 0 2 6 7 5 8 (6 moves)',
  'Row 1: 4 1 3\nRow 2: 0 2 6\nRow 3: 7 5 8',
  'Row 1: 4, 1, 3. Row 2: gap, 2, 6. Row 3: 7, 5, 8.',
  '1. 4 1 3\n2. 0 2 6\n3. 7 5 8',
  'Start:\n4 1 3\n0 2 6\n7 5 8\nGoal:\n1 2 3\n4 5 6\n7 8 0',
  '   0  1  2\n0  4  1  3\n1  0  2  6\n2  7  5  8',
  'int start[3][3] = {\n  {4, 1, 3},\n  {0, 2, 6},\n  {7, 5, 8}\n};',
  'np.array([[4., 1., 3.],\n          [0., 2., 6.],\n          [7., 5., 8.]], dtype=float32)',
  JSON.stringify({ size: 3, tiles: [4, 1, 3, null, 2, 6, 7, 5, 8], moves: 12 }),
  JSON.stringify({ size: 3, tiles: [4, 1, 3, 0, 2, 6, 7, 5, 8], moves: 12 }, null, 2),
  "'((4 1 3) (nil 2 6) (7 5 8))",
  '\\begin{matrix} 4 & 1 & 3 \\\\\n & 2 & 6 \\\\\n7 & 5 & 8 \\end{matrix}',
  '```\n4 1 3\n. 2 6\n7 5 8\n```',
  '> 4 1 3\n> ? 2 6\n> 7 5 8',
  '4️⃣1️⃣3️⃣\n⬜2️⃣6️⃣\n7️⃣5️⃣8️⃣',
  'Начало: ٤،١،٣،٠،٢،٦،٧،٥،٨',
])('%j is read as people post it', (text) => {
  expect(readPosition(text)).toEqual({ value: [4, 1, 3, 0, 2, 6, 7, 5, 8] });
});

test.each(['123456789a0bdefc', '1234\n5678\n9A_B\nDEFC', '1 2 3 4 5 6 7 8 9 a x b d e f c'])(
  '%j is a 4×4 in hex digits',
  (text) => {
    expect(readPosition(text)).toEqual({
      value: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11, 13, 14, 15, 12],
    });
  },
);

test('“unsolvable” names the goal, and says if the other one would do', () => {
  const tiles = [1, 0, ...range(16).slice(2)];
  expect(readPosition(tiles.join(' ')).problem).toBe(
    'This position is unsolvable with the gap last. Look for two exchanged tiles. If there are none, it can be solved with the gap first.',
  );
  expect(readPosition(tiles.join(' '), 'first')).toEqual({ value: tiles });
  expect(readPosition('1 2 3 4 5 6 8 7 0', 'first').problem).toMatch(
    /gap first\. Look for two exchanged tiles\.$/,
  );
  expect(readPosition('0 1 2 3 4 5 6 7 8', 'first').problem).toMatch(/already solved/);
});

test('any position, in any mix of spellings, reads back as itself', () => {
  fc.assert(
    fc.property(posts, ({ tiles, text }) => {
      expect(readBoard(text)).toEqual({ value: tiles });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('an empty cell is read where it is drawn, and refused only at the edge of a row', () => {
  fc.assert(
    fc.property(postsWithEmptyCell, ({ tiles, text }) => {
      const [read, size] = [readBoard(text), Math.sqrt(tiles.length)];
      const isAtEdge = [0, size - 1].includes(tiles.indexOf(0) % size);
      expect(read).toEqual(isAtEdge && read.problem ? { problem: read.problem } : { value: tiles });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a gap that is left out is never guessed', () => {
  fc.assert(
    fc.property(postsWithNoGap, ({ text }) => {
      expect(readBoard(text).problem).toBeDefined();
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  '2-5-13-12\n1-x-3-15\n9-7-14-6\n10-11-8-4',
  '[ 2][ 5][13][12]\n[ 1][  ][ 3][15]\n[ 9][ 7][14][ 6]\n[10][11][ 8][ 4]',
  '(2) (5) (13) (12)\n(1) ( ) (3) (15)\n(9) (7) (14) (6)\n(10) (11) (8) (4)',
  '|  2  5 13 12 |\n|  1     3 15 |\n|  9  7 14  6 |\n| 10 11  8  4 |',
])('%j has its gap in the middle of a row', (text) => {
  expect(readBoard(text)).toEqual({
    value: [2, 5, 13, 12, 1, 0, 3, 15, 9, 7, 14, 6, 10, 11, 8, 4],
  });
});

test('notation starts from the solved board of the size and the goal', () => {
  const value = [1, 0, 3, 4, 5, 2, 7, 8, 9, 6, 11, 12, 13, 10, 14, 15];
  for (const text of ['R2D3', 'r r d3', 'Scramble: R2D3', 'R2, D3.', '\ufeffR2\r\nDDD\r\n'])
    expect(readPosition(text, 'last', 4)).toEqual({ value });
  expect(readPosition('LU', 'first')).toEqual({ value: [1, 4, 2, 3, 0, 5, 6, 7, 8] });
});

test('any moves, written in notation, read back as their position', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 80 }), (tries) => {
      let tiles = solvedTiles(5);
      const moves = ['down', ...tries].filter(
        (move) => slide(tiles, move) && (tiles = slide(tiles, move)),
      );
      expect(readBoard(writeNotation(moves), 'last', 5)).toEqual({ value: tiles });
    }),
    { seed: 1 },
  );
});

test('any text gives a board or a reason', () => {
  const scrap = fc.constantFrom(...'0123456789 ,;|\n\t[]x_-#:=ab.', '10', '16', 'row', 'None');
  const damaged = fc
    .tuple(posts, fc.nat(), fc.nat(3), scrap)
    .map(([{ text }, at, cut, put]) => [...text].toSpliced(at % text.length, cut, put).join(''));
  const texts = [fc.string({ unit: 'binary' }), fc.string({ unit: scrap, maxLength: 60 }), damaged];
  fc.assert(
    fc.property(fc.oneof(...texts), (text) => {
      const { value, problem } = readBoard(text);
      if (problem) return expect(problem).toMatch(/^(?!.*(undefined|NaN)).+\.$/s);
      expect([9, 16, 25]).toContain(value.length);
      expect(value.toSorted((a, b) => a - b)).toEqual(range(value.length));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([16, 25])('%i stands for the blank on its own board', (count) => {
  const front = range(count - 1).slice(1);
  expect(readPosition([...front, count, count - 1].join(' '))).toEqual({
    value: [...front, 0, count - 1],
  });
});

test.each([
  ['1 2 3 / 4 5 6 / 8 7 _', /unsolvable/],
  ['1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0', /unsolvable[^.]*\. Look for two exchanged tiles/],
  ['1 2 3 4 5 6 7 8', /9, 16 or 25 .* has 8/],
  ['', /has 0/],
  ['12345678', /has 8\./],
  ['123456788', /repeats tile 8/],
  ['4 1 3 / 2 6 / 7 5 8', /^Row 2 is one short/],
  ['2 5 13 12\n1 3 15\n9 7 14 6\n10 11 8 4', /^Row 2 is one short/],
  ['1 2 3\n4 5 6\n7 8', /^Row 3 is one short/],
  ['1 2 3\n4 5 6\n7 8 ', /^Row 3 is one short/],
  ['4,1,3\n2,6\n7,5,8', /^Row 2 is one short/],
  ['| 4 | 1 | 3 |\n| 2 | 6 |\n| 7 | 5 | 8 |', /^Row 2 is one short/],
  ['413\n26\n758', /^Row 2 is one short/],
  ['Start: 1 2\n4 5 3\n7 8 6', /^Row 1 is one short/],
  ['top: 1 2 3\nmiddle: 4 6\nend: 7 5 8', /^Row 2 is one short/],
  ['1 2 3\n4 6 (gap in the middle)\n7 5 8', /^Row 2 is one short/],
  ['1 2 3\n4 6   # gap between them\n7 5 8', /^Row 2 is one short/],
  ['1 2 3 4 6 7 5 8 (blank in the middle)', /has 8\./],
  ['1 2 3 4 6 7 5 8 blank in the middle', /has 8\.|“in” is neither/],
  ['Stuck - 4 1 3 2 6 7 5 8', /has 8\./],
  ['1 2 3 4 6 7 5 8;', /has 8\./],
  ['Start\n7 2 4\n5 6\n8 3 1\nGoal\n0 1 2\n3 4 5\n6 7 8', /^Row 2 is one short/],
  ['R2D3', /solved 3×3, move 2 \(D3\) cannot/],
  ['1 2 3 4 5 6 7 8\n9 10 11 12 13 14 0 15', /not square: it has 2 rows of 8/],
  ['[[1,2,3,4,5,6,7,8],[9,10,11,12,13,14,0,15]]', /not square: it has 2 rows of 8/],
  ['1 2 3 4 5 6 7 8 9\n10 11 12 13 14 0 15', /not square/],
  ['1 2 3\n4 5 6\n7 0 8\n10 11 9', /has 12/],
  ['3\n4 1 3\n0 2 6\n7 5 5', /repeats tile 5/],
  ['Start: 283164705\nGoal: 123804765', /more than one board/],
  ['inf,1,3\n0,2,6\n7,5,8', /“inf” is neither/],
  ['4,#REF!,3\n0,2,6\n7,5,8', /“ref” is neither/],
  ['4.5 1 3 0 2 6 7 5 8', /“4.5” is neither/],
  ['hello', /“hello” is neither/],
  ['1 2 3 4 5 5 7 8 0', /repeats tile 5, and tile 6 is missing/],
  ['1 2 3 4 5 6 7 9 0', /repeats the blank, and tile 8 is missing/],
  ['1 2 3 4 5 6 7 12 0', /no tile 12/],
  ['1 2 3 4 five 6 7 8 0', /“five” is neither/],
  ['1 2 3 4 5 6 7 8 0', /already solved/],
  ['867254301'.padEnd(1001), /1,000 characters/],
])('refusal %# names its cause', (text, cause) => {
  expect(readPosition(text).problem).toMatch(cause);
});
