import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { stateOf, statusOf, stepsOf } from '@/lib/engine/round';
import { tetroClassic } from '@/lib/games/tetro/classic';
import { cellsOf } from '@/lib/games/tetro/well';
import { playClassicTetro } from '../support/bots';
import { check, roundAfter, seeds } from '../support/play';

const DOT = { kind: 'dot', shape: [[0, 0]], x: 0, y: 0 };

/** A state whose lowest rows are as drawn. */
function stateWith(rows, piece) {
  const drawn = [...Array(12 - rows.length).fill('..........'), ...rows];
  const well = drawn.map((row) => [...row].map((cell) => (cell === '#' ? 'dot' : null)));
  return { ...tetroClassic.deal({ seed: 0 }), well, piece };
}

test('nothing falls before the start; then one of three pieces appears at the top left', () => {
  expect(tetroClassic.step(tetroClassic.deal({ seed: 0 }), 'fall')).toBeNull();
  const firsts = range(40).map(
    (seed) => stateOf(roundAfter(tetroClassic, { seed }, ['start'])).piece,
  );
  expect(new Set(firsts.map((piece) => cellsOf(piece).join(' ')))).toEqual(
    new Set(['0,0', '0,0 0,1', '0,0 1,0 0,1 1,1']),
  );
});

test('pieces never overlap or leave the board', () => {
  const actions = fc.array(fc.constantFrom('fall', 'left', 'right', 'right', 'down', 'drop'), {
    maxLength: 300,
    size: 'max',
  });
  check(
    fc.property(seeds, actions, (seed, moves) => {
      const steps = stepsOf(roundAfter(tetroClassic, { seed }, ['start', ...moves]));
      let blocks = 0;
      steps.forEach(({ state }, index) => {
        const before = steps[index - 1]?.state;
        if (state.locked > before?.locked) blocks += before.piece.shape.length;
        expect(state.well.flat().filter(Boolean)).toHaveLength(blocks);
        for (const [x, y] of state.piece ? cellsOf(state.piece) : [])
          expect(state.well[y][x]).toBeNull();
      });
    }),
    40,
  );
});

test('a piece locks when gravity cannot move it, and not on Down', () => {
  const state = stateWith([], { ...DOT, y: 11 });
  expect(tetroClassic.step(state, 'down')).toBeNull();
  expect(tetroClassic.step(state, 'fall').well[11][0]).toBe('dot');
});

test.each([
  [7, 'playing'],
  [8, 'lost'],
])('a lock on a stack of %i leaves the round %s', (height, status) => {
  const state = tetroClassic.step(stateWith(Array(height).fill('#.........'), DOT), 'drop');
  expect(tetroClassic.status(state)).toBe(status);
});

test('a lock that fills the fifth row and crosses the line wins', () => {
  const rows = ['.#########', ...Array(3).fill('#.########'), ...Array(4).fill('##########')];
  const post = {
    ...DOT,
    shape: [
      [0, 0],
      [0, 1],
    ],
  };
  const state = tetroClassic.step(stateWith(rows, post), 'drop');
  expect(state.well[3][0]).not.toBeNull();
  expect(tetroClassic.status(state)).toBe('won');
});

test('a simple bot wins every deal that it is given', () => {
  check(
    fc.property(
      seeds,
      (seed) => statusOf(roundAfter(tetroClassic, { seed }, playClassicTetro(seed))) === 'won',
    ),
    40,
  );
});
