import fc from 'fast-check';
import { readList } from '@/lib/games/blanko/made/list';
import { check } from '../support/play';

const pairsIn = (...given) => readList(...given).value?.map(({ phrase, clue }) => [phrase, clue]);

const FRUIT = [
  ['apple', 'Red, or green'],
  ['crème brûlée', 'It is "burnt"'],
  ['pear', ''],
];

test.each([
  ['semicolons', 'apple; Red, or green\ncrème brûlée;It is "burnt"\npear'],
  [
    'a spreadsheet’s cells',
    'apple\tRed, or green\r\ncrème brûlée\t"It is ""burnt"""\r\npear\t\r\n',
  ],
  [
    'CSV with a heading',
    '\ufeffWord,Clue\napple,"Red, or green"\ncrème brûlée,"It is ""burnt"""\npear,\n,\n',
  ],
  [
    'a title and a numbered column',
    'sep=;\nWeek 3;;\n\nNo.;Word;Meaning\n1;apple;Red, or green\n2;crème brûlée;It is "burnt"\n3;pear;',
  ],
  [
    'the clues first, among other columns',
    'Hint\tWord\tWeek\nRed, or green\tapple\t3\nIt is "burnt"\tcrème brûlée\t3\n\tpear\t3',
  ],
  [
    'numbering and empty rows',
    '1. apple; Red, or green\n\n2) crème brûlée; It is "burnt"\n \n3. pear',
  ],
  [
    'a word processor’s bullets',
    '•\tapple; Red, or green\n•\tcrème brûlée; It is "burnt"\n•\tpear',
  ],
  [
    'Markdown',
    '```\n| Word | Clue |\n|---|---|\n| apple | Red, or green |\n| crème brûlée | It is "burnt" |\n| pear | |\n```',
  ],
  ['a tab inside a clue', 'apple;Red,\tor green\ncrème brûlée;It is "burnt"\npear'],
  ['dashes', 'apple - Red, or green\ncrème brûlée – It is "burnt"\npear'],
  [
    'accents apart from their letters',
    'apple;Red,\u00a0or green\rcre\u0300me bru\u0302le\u0301e;It is "burnt"\r\u200fpear\u200b',
  ],
])('a list with %s', (_, text) => expect(pairsIn(text)).toEqual(FRUIT));

test('punctuation that belongs to a phrase stays in it', () => {
  expect(pairsIn('"Hello" she said\n1,000 years\n3.14 is pi')).toEqual([
    ['"Hello" she said', ''],
    ['1,000 years', ''],
    ['3.14 is pi', ''],
  ]);
  expect(pairsIn('See you ;)')).toEqual([['See you ;)', '']]);
  expect(pairsIn('word')).toEqual([['word', '']]);
});

test('what may or may not be a clue is asked about, and read by the answer', () => {
  const text = 'We love you\n\nHappy birthday, Sam';
  expect(readList(text).doubt).toEqual({ line: 3, ending: 'Sam', readAs: 'phrase' });
  expect(pairsIn(text)[1]).toEqual(['Happy birthday, Sam', '']);
  expect(pairsIn(text, 'clue')[1]).toEqual(['Happy birthday', 'Sam']);
  expect(pairsIn('because, friend, said').flat().join('')).toBe('becausefriendsaid');
  expect(pairsIn(text, 'list').map(([phrase]) => phrase)).toEqual([
    'We love you',
    'Happy birthday',
    'Sam',
  ]);
  expect(readList('Words\napple').heading).toBe(1);
});

test.each([
  ['a;b\n\nc;d;e', 'Line 3 has more than two columns.'],
  ['a,"two\nlines"\n,clue', 'Line 3 has a clue and no phrase.'],
  ['apple\n2026', 'Line 2 has no letter to hide.'],
  [`${'é'.repeat(40)}\n${'é'.repeat(41)}`, 'Line 2: a phrase can have at most 40 characters.'],
  [`a;${'b'.repeat(81)}`, 'Line 1: a clue can have at most 80 characters.'],
  ['apple\n'.repeat(21), 'Line 21: a puzzle can have at most 20 phrases.'],
  ['caf\ufffd', 'Line 1 has a letter that could not be read.'],
  ['a'.repeat(20_001), 'at most 20,000 characters'],
])('a list is refused with its line: %#', (text, problem) =>
  expect(readList(text).problem).toContain(problem),
);

test('any text gives phrases or a message', () => {
  const piece = fc.constantFrom(
    'a',
    'Word',
    'Clue',
    '1',
    '.',
    ',',
    ', ',
    ';',
    '\t',
    '"',
    '\n',
    ' - ',
    ' ',
  );
  check(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const { value, problem } = readList(pieces.join(''));
      expect(problem ? /^Line \d/.test(problem) : value.every(({ phrase }) => phrase)).toBe(true);
    }),
    2000,
  );
});
