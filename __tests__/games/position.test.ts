import { range } from '@/lib/engine/grid';
import { readPosition } from '@/lib/games/slido/position';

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

test.each([16, 25])('%i stands for the blank on its own board', (count) => {
  const front = range(count - 1).slice(1);
  expect(readPosition([...front, count, count - 1].join(' '))).toEqual({
    value: [...front, 0, count - 1],
  });
});

test.each([
  ['1 2 3 / 4 5 6 / 8 7 _', /unsolvable/],
  ['1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0', /unsolvable/],
  ['1 2 3 4 5 6 7 8', /9, 16 or 25 .* has 8/],
  ['', /has 0/],
  ['1 2 3 4 5 5 7 8 0', /repeats tile 5, and tile 6 is missing/],
  ['1 2 3 4 5 6 7 9 0', /repeats the blank, and tile 8 is missing/],
  ['1 2 3 4 5 6 7 12 0', /no tile 12/],
  ['1 2 3 4 five 6 7 8 0', /“five” is neither/],
  ['1 2 3 4 5 6 7 8 0', /already solved/],
  ['867254301'.padEnd(1001), /1,000 characters/],
])('refusal %# names its cause', (text, cause) => {
  expect(readPosition(text).problem).toMatch(cause);
});
