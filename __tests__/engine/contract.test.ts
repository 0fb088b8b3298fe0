import fc from 'fast-check';
import { logOf, roundFromLog } from '@/lib/engine/log';
import { play, startRound, stateOf } from '@/lib/engine/round';
import { LEVELS } from '../support/levels';
import { check, deepFreeze, roundAfter, seeds } from '../support/play';

describe.each(LEVELS)('$name', ({ rules, actions }) => {
  const deals = fc.record({
    seed: seeds,
    size: rules.level.sizes ? fc.integer(rules.level.sizes) : fc.constant(undefined),
  });
  const games = fc.tuple(deals, fc.array(actions, { maxLength: 120, size: 'max' }));

  test('the same seed and actions give the same state', () => {
    check(
      fc.property(games, ([deal, moves]) => {
        expect(stateOf(roundAfter(rules, deal, moves))).toEqual(
          stateOf(roundAfter(rules, deal, moves)),
        );
      }),
      30,
    );
  });

  test('a step never changes the state that it was given', () => {
    check(
      fc.property(games, ([deal, moves]) => {
        let round = startRound(rules, deal, 'test');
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
        const round = roundAfter(rules, deal, moves);
        expect(roundFromLog(rules, JSON.parse(JSON.stringify(logOf(round))), round.id)).toEqual({
          value: round,
        });
      }),
      30,
    );
  });

  test('a deal is still to be played', () => {
    check(
      fc.property(deals, (deal) => rules.status(rules.deal(deal)) === 'playing'),
      30,
    );
  });
});
