import fc from 'fast-check';
import { DIRECTIONS } from '@/lib/engine/grid';
import {
  lengthOf,
  play,
  redo,
  rewound,
  startRound,
  stateOf,
  stepsOf,
  timeOf,
  undo,
} from '@/lib/engine/round';
import { slido } from '@/lib/games/slido/classic';
import { check, roundAfter } from '../support/play';

const DEAL = { seed: 1, size: 5 };

test('any mix of moves, undos, redos and jumps agrees with a plain list of states', () => {
  const commands = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...DIRECTIONS) },
    fc.constantFrom(undo, redo),
  );
  check(
    fc.property(fc.array(commands, { minLength: 400 }), fc.nat(400), (list, jump) => {
      let round = startRound(slido, DEAL, 'test');
      let [states, position] = [[round.start], 0];
      for (const command of list) {
        const after = typeof command === 'string' ? play(round, command, 7) : command(round);
        if (!after) continue;
        position += command === undo ? -1 : 1;
        if (typeof command === 'string')
          states = [...states.slice(0, position), slido.step(states[position - 1], command)];
        round = after;
        expect([stateOf(round), lengthOf(round), timeOf(round)]).toEqual([
          states[position],
          position,
          7 * position,
        ]);
      }
      expect(stepsOf(rewound(round, Infinity)).map(({ state }) => state)).toEqual(states.slice(1));
      expect(stateOf(rewound(round, jump))).toEqual(states[jump] ?? states.at(-1));
    }),
    8,
  );
});

test('an undo plays fewer than a hundred steps again, however long the round is', () => {
  const step = jest.fn(slido.step);
  const round = roundAfter({ ...slido, step }, DEAL, Array(2500).fill(['up', 'down']).flat());
  step.mockClear();
  undo(undo(round));
  expect(step.mock.calls.length).toBeLessThan(200);
});
