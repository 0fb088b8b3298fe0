import { readVisit } from '@/components/address/visit';
import { dailySeed } from '@/lib/engine/daily';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { CRUSHO } from '@/lib/games/crusho/manifest';
import { crushoEndless } from '@/lib/games/crusho/rules';
import links from '../fixtures/links-v1.json';

const VIEWS = {
  endless: { rules: crushoEndless },
  challenge: async () => ({ rules: crushoChallenge }),
};

async function read(address, views = VIEWS) {
  const params = new URLSearchParams(address.slice(1));
  const { view, request, shared } = await readVisit(
    { game: CRUSHO, views },
    { params, isResult: address[0] === '#' },
  );
  return { level: view.rules.level.id, ...request, shared };
}

test.each([
  ['?', 'endless', { size: 8 }],
  ['?level= Challenge&size=5&seed=7', 'challenge', { size: 5, seed: 7 }],
  [
    '?daily&size=4&seed=1',
    'challenge',
    { size: 8, daily: '2026-06-01', seed: dailySeed('crusho', '2026-06-01') },
  ],
])('%s opens %s', async (address, level, deal) => {
  jest.useFakeTimers({ now: new Date('2026-06-01T23:59:00') });
  expect(await read(address)).toEqual({ level, deal });
  jest.useRealTimers();
});

test.each([
  ['?level=zen&size=5', /Crusho has no level “zen”/],
  ['?size=5&seed=x', /whole number/],
  ['#v=1.1&size=5&seed=1&moves=eJx', /cut short/],
])('%s gives its reason, and an ordinary round', async (address, reason) => {
  expect(await read(address)).toEqual({
    level: 'endless',
    deal: { size: 5 },
    problem: expect.stringMatching(reason),
  });
});

test('a replay opens over an ordinary round of its level', async () => {
  const { hash } = links.find(({ level }) => level === 'crusho challenge');
  expect(await read(`#${hash}`)).toMatchObject({
    level: 'challenge',
    deal: { size: 8 },
    shared: { choice: 'watch', round: { deal: { seed: 1 } } },
  });
});

test.each([undefined, () => Promise.reject(new Error())])(
  'a level that does not load says so',
  async (challenge) => {
    expect((await read('?level=challenge', { ...VIEWS, challenge })).problem).toMatch(
      /did not load/,
    );
  },
);
