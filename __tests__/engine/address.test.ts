import { readAddress } from '@/lib/engine/address';
import { slido } from '@/lib/games/slido/classic';

const read = (query) => readAddress(slido, new URLSearchParams(query));

test.each([
  ['', 3],
  ['size=4', 4],
  ['size=4.9', 4],
  ['size=2', 3],
  ['size=-1', 3],
  ['size=99', 5],
  ['size=abc', 3],
  ['size=', 3],
])('"%s" asks for size %i', (query, size) => {
  expect(read(query).deal.size).toBe(size);
});

test.each([0, 7, 2 ** 32 - 1])('seed %i combines with a size and an unknown parameter', (seed) => {
  expect(read(`utm=x&seed=${seed}&size=5`)).toEqual({ deal: { seed, size: 5 } });
});

test.each(['', 'abc', '-1', '1.5', '1e3', '4294967296'])(
  'seed "%s" is refused with the reason',
  (seed) => {
    const { deal, problem } = read(`seed=${seed}`);
    expect(deal.seed).toBeUndefined();
    expect(problem).toMatch(/whole number from 0 to 4294967295/);
  },
);
