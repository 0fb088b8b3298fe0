import fc from 'fast-check';
import { readLink } from '@/lib/links/link';
import { meantAddress } from '@/components/address/path';
import { readBoard } from '@/lib/games/slido/positionText';
import links from '../fixtures/links-v1.json';

function read(address) {
  const { params, isResult } = readLink(address);
  return { ...Object.fromEntries(params), isResult };
}

const TAILS = [
  ...['', '.', ',', '!', '?', ').', '...', '…', '”', '%22', '%3E', '%E3%80%82', '**', '/', '%20'],
  ...['%E2%80%8B', '.%EF%BB%BF', '%C2%AD', '%E2%80%8E.', '%F0%9F%99%82'],
  ...['#_=_', '#', '#.XyZ123', '#xtor=RSS-1', '&utm_source=mail', '?fbclid=1a', '.&si=2'],
];

test.each([
  '?size=4&amp;seed=7',
  '?size=4&amp;amp;seed=7',
  '?size=4&amp%3Bseed=7',
  '?size=4&#38;seed=7',
  '?size%3D4%26seed%3D7',
  '?size=4%26seed%3D7',
  '?size=4&%E2%80%8Bseed=%E2%80%8B7',
  '?size=4&seed=7#top',
  ...TAILS.map((tail) => `?size=4&seed=7${tail}`),
])('%s is the deal that was meant', (address) => {
  expect(read(address)).toMatchObject({ size: '4', seed: '7', isResult: false });
});

test.each(TAILS)('?daily%s is the daily', (tail) => {
  expect(read(`?daily${tail}`)).toMatchObject({ daily: '', isResult: false });
});

test('a result comes through all that is added to it', () => {
  const { hash } = links.at(-1);
  const meant = { ...Object.fromEntries(new URLSearchParams(hash)), isResult: true };
  const parts = [['', '?gclid=1'], ['&', '&amp;'], TAILS].map((all) => fc.constantFrom(...all));
  fc.assert(
    fc.property(...parts, (query, and, tail) => {
      expect(read(`${query}#${hash.replaceAll('&', and)}${tail}`)).toMatchObject(meant);
    }),
    { seed: 1 },
  );
  expect(read('#v=1.1&moves=ab-_.').moves).toBe('ab-_');
});

test('a # alone is a damaged result, unless a tracker left it', () => {
  expect(
    ['#nonsense', '#v', '#_=_', '#utm_source=x', '#'].map((hash) => read(hash).isResult),
  ).toEqual([true, true, false, false, false]);
});

test.each(['1,2,3,4,5,6,8,7,', '1,2,3,4,5,6,8,7,*', '1+2+3+4+5+6+8+7+?', '[1,2,3,4,5,6,8,7,0]).'])(
  'the gap at the end of %s is not taken for punctuation',
  (tiles) => {
    expect(readBoard(read(`?tiles=${tiles}`).tiles)).toEqual({
      value: [1, 2, 3, 4, 5, 6, 8, 7, 0],
    });
  },
);

test.each([
  ['/arcade/slido/).', '/arcade/slido/'],
  ['/arcade/Slido,?size=4', '/arcade/slido/?size=4'],
  ['/arcade/slido/%E2%80%8B', '/arcade/slido/'],
  ['/arcade/slido/%23v=1.1', '/arcade/slido/#v=1.1'],
  ['/arcade/!', '/arcade/'],
  ['/arcade/slido/', undefined],
  ['/arcade/nowhere.', undefined],
  ['/arcade/%', '/arcade/'],
])('the missing page %s was meant to be %s', (address, meant) => {
  expect(meantAddress(address, ['/arcade/', '/arcade/slido/'])).toBe(meant);
});
