import { range } from '@/lib/engine/grid';
import { lengthOf, stateOf, statusOf } from '@/lib/engine/round';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge as rules } from '@/lib/games/crusho/challenge';
import { roundAfter } from '../support/play';

test.each(range(11).slice(3))(
  'at size %i, each of 200 deals is won by its own line',
  (size) => {
    for (const seed of range(200)) {
      const line = rules.winningLine({ seed, size });
      const round = roundAfter(rules, { seed, size }, line);
      expect([statusOf(round), lengthOf(round), stateOf(round).moves <= 20]).toEqual([
        'won',
        line.length,
        true,
      ]);
    }
  },
  120_000,
);

test('the twentieth move is crushed before the round is judged', () => {
  const dealt = rules.deal({ seed: 1 });
  const last = rules.step({ ...dealt, moves: 19 }, validSwaps(dealt.board)[0]);
  expect(rules.status(last)).toBe('playing');
  expect(rules.status(rules.step({ ...last, score: dealt.target - 1 }, 'crush'))).toBe('won');
  expect(rules.status({ ...dealt, moves: 20 })).toBe('lost');
});
