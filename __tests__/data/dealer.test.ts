/** @jest-environment jsdom */
import { range } from '@/lib/engine/grid';
import { startRound } from '@/lib/engine/round';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';

async function dealer() {
  jest.resetModules();
  const { freshSeed, markSeen } = await import('@/lib/session/dealer');
  return () => {
    const round = startRound(blankoPhrasebook, { seed: freshSeed(blankoPhrasebook) }, 'test');
    markSeen(round);
    return round;
  };
}

test('no phrase repeats until all have been seen, across visits', async () => {
  const dealt = [];
  for (let visit = 0; visit < 4; visit++) {
    const dealRound = await dealer();
    dealt.push(...range(105).map(() => dealRound()));
  }
  expect(new Set(dealt.map(({ start }) => start.phrase)).size).toBe(420);
  expect(dealt[300].start).toEqual(blankoPhrasebook.deal(dealt[300].deal));
});

test('once all have been seen, they all come again in another order', async () => {
  localStorage.clear();
  const dealRound = await dealer();
  const [first, second] = range(2).map(() => range(420).map(() => dealRound().start.phrase));
  expect(new Set(second).size).toBe(420);
  expect(second).not.toEqual(first);
  expect(second[0]).not.toBe(first[419]);
});
