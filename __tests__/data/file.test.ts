/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readBackup as readFile } from '@/lib/backup/file';
import { checkAsync } from '../support/play';

const readBackup = (bytes) => readFile(new Blob([bytes]));

const text = readFileSync('__tests__/fixtures/export-v1.json', 'utf8');
const file = JSON.parse(text);
const { start, results, bests, settings } = file;
const backup = {
  start,
  resets: 1,
  results,
  rounds: [],
  moves: [],
  bests,
  met: {},
  seen: {},
  settings,
};
const changed = (fields) => Buffer.from(JSON.stringify({ ...file, ...fields }));

test.each([
  ['as it was', Buffer.from(text)],
  ['with a BOM and CRLF', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],

  ['as big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  [
    'reformatted',
    Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(file).reverse()), null, '\t')),
  ],
])('an export saved %s reads the same', async (_, bytes) => {
  expect(await readBackup(bytes)).toEqual({ value: { backup, damaged: 0 } });
});

test('a damaged record costs that record alone', async () => {
  const results = [{ ...file.results[0], score: '7' }, ...file.results.slice(1)];
  const { backup, damaged } = (
    await readBackup(changed({ results, settings: { theme: 'pink', sound: true } }))
  ).value;
  expect([backup.results, backup.settings, damaged]).toEqual([
    file.results.slice(1),
    { sound: true },
    2,
  ]);
});

test.each([
  [Buffer.from(''), /empty/],
  [Buffer.from('{"score":5}'), /not an Arcado export/],
  [Buffer.from(text.slice(0, 90)), /cut short/],
  [changed({ version: 3 }), /newer version/],
  [changed({ results: null }), /“results” is missing or damaged/],
  [changed({ results: Array(200_001).fill(0) }), /200,000 results/],
])('refusal %# names its cause', async (bytes, cause) => {
  expect((await readBackup(bytes)).problem).toMatch(cause);
});

test('a file over 100 MB is refused unread', async () => {
  expect((await readFile({ size: 100 * 2 ** 20 + 1 })).problem).toMatch(/100 MB/);
});

test('reading a long file reports its progress', async () => {
  const shares = [];
  const long = changed({ results: Array(10_000).fill(file.results[0]) });
  await readFile(new Blob([long]), (share) => shares.push(share));
  expect(shares).toEqual([0.5, 1]);
});

test('any bytes give a backup or a reason', () => {
  const inputs = fc.oneof(
    fc.uint8Array(),
    fc.nat(text.length).map((length) => Buffer.from(text.slice(0, length))),
    fc.dictionary(fc.constantFrom(...Object.keys(file)), fc.jsonValue()).map(changed),
  );
  return checkAsync(
    fc.asyncProperty(inputs, async (bytes) => {
      const result = await readBackup(bytes);
      expect(result).toMatchObject(
        result.value
          ? { value: { backup: { results: expect.any(Array) } } }
          : { problem: expect.stringMatching(/^That/) },
      );
    }),
    500,
  );
});
