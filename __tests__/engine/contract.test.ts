import fc from 'fast-check';
import { logOf, roundFromLog } from '@/lib/engine/log';
import { play, startRound, stateOf } from '@/lib/engine/round';
import { LEVELS } from '../support/levels';
import { check, deepFreeze, roundAfter, seeds } from '../support/play';

describe.each(LEVELS)('$name', ({ game, actions }) => {
  const deals = fc.record({
    seed: seeds,
    size: game.sizes ? fc.integer(game.sizes) : fc.constant(undefined),
  });
  const games = fc.tuple(deals, fc.array(actions, { maxLength: 120, size: 'max' }));

  test('the same seed and actions give the same state', () => {
    check(
      fc.property(games, ([deal, moves]) => {
        expect(stateOf(roundAfter(game, deal, moves))).toEqual(
          stateOf(roundAfter(game, deal, moves)),
        );
      }),
      30,
    );
  });

  test('a step never changes the state that it was given', () => {
    check(
      fc.property(games, ([deal, moves]) => {
        let round = startRound(game, deal, 'test');
        for (const move of moves) {
          // Writing to a frozen object throws.
          deepFreeze(stateOf(round));
          expect(() => (round = play(round, move, 0) ?? round)).not.toThrow();
        }
      }),
      30,
    );
  });

  test('a save survives the round trip', () => {
    check(
      fc.property(games, ([deal, moves]) => {
        const round = roundAfter(game, deal, moves);
        expect(roundFromLog(game, JSON.parse(JSON.stringify(logOf(round))), round.id)).toEqual({
          value: round,
        });
      }),
      30,
    );
  });

  test('a deal is still to be played', () => {
    check(
      fc.property(deals, (deal) => game.status(game.deal(deal)) === 'playing'),
      30,
    );
  });
});
