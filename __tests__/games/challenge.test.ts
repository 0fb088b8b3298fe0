import { range } from '@/lib/engine/grid';
import { stateOf, statusOf } from '@/lib/engine/round';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoChallenge as game } from '@/lib/games/crusho/challenge';
import { roundAfter } from '../support/play';

test.each(range(11).slice(3))(
  'at size %i, each of 200 deals is won by its own line',
  (size) => {
    for (const seed of range(200)) {
      const line = game.winningLine({ seed, size });
      const round = roundAfter(game, { seed, size }, line);
      expect([statusOf(round), round.steps.length, stateOf(round).moves <= 20]).toEqual([
        'won',
        line.length,
        true,
      ]);
    }
  },
  120_000,
);

test('the twentieth move is crushed before the round is judged', () => {
  const dealt = game.deal({ seed: 1 });
  const last = game.step({ ...dealt, moves: 19 }, validSwaps(dealt.board)[0]);
  expect(game.status(last)).toBe('playing');
  expect(game.status(game.step({ ...last, score: dealt.target - 1 }, 'crush'))).toBe('won');
  expect(game.status({ ...dealt, moves: 20 })).toBe('lost');
});
