import fc from 'fast-check';
import { range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { lengthOf, play, startRound, stateOf, statusOf, stepsOf } from '@/lib/engine/round';
import { tetroMarathon as rules } from '@/lib/games/tetro/marathon';
import { KINDS, tetromino, turned } from '@/lib/games/tetro/tetrominoes';
import { cellsOf, emptyWell, fits, landed } from '@/lib/games/tetro/well';
import { playMarathon } from '../support/bots';
import { linkOf } from '../support/links';
import { check, roundAfter, seeds } from '../support/play';

// All sixteen rows of the standard's two tables, as right,up. States are 0, R, 2 and L.
const STANDARD = [
  ['JLSTZ', '0R', '0,0 -1,0 -1,1 0,-2 -1,-2'],
  ['JLSTZ', 'R0', '0,0 1,0 1,-1 0,2 1,2'],
  ['JLSTZ', 'R2', '0,0 1,0 1,-1 0,2 1,2'],
  ['JLSTZ', '2R', '0,0 -1,0 -1,1 0,-2 -1,-2'],
  ['JLSTZ', '2L', '0,0 1,0 1,1 0,-2 1,-2'],
  ['JLSTZ', 'L2', '0,0 -1,0 -1,-1 0,2 -1,2'],
  ['JLSTZ', 'L0', '0,0 -1,0 -1,-1 0,2 -1,2'],
  ['JLSTZ', '0L', '0,0 1,0 1,1 0,-2 1,-2'],
  ['I', '0R', '0,0 -2,0 1,0 -2,-1 1,2'],
  ['I', 'R0', '0,0 2,0 -1,0 2,1 -1,-2'],
  ['I', 'R2', '0,0 -1,0 2,0 -1,2 2,-1'],
  ['I', '2R', '0,0 1,0 -2,0 1,-2 -2,1'],
  ['I', '2L', '0,0 2,0 -1,0 2,1 -1,-2'],
  ['I', 'L2', '0,0 -2,0 1,0 -2,-1 1,2'],
  ['I', 'L0', '0,0 1,0 -2,0 1,-2 -2,1'],
  ['I', '0L', '0,0 -1,0 2,0 -1,2 2,-1'],
];

const OPEN = emptyWell(23);
const facing = (kind, turns) =>
  range(turns).reduce((piece) => turned(OPEN, piece, 1), { ...tetromino(kind), x: 3, y: 9 });
const holding = (piece, well = OPEN) => ({
  ...rules.step(rules.deal({ seed: 1 }), 'start'),
  well,
  piece,
  lowest: piece.y,
});
const after = (state, actions) => actions.reduce((now, action) => rules.step(now, action), state);

/** A well that is solid but for these cells. */
const solidBut = (cells) =>
  OPEN.map((row, y) =>
    row.map((_, x) => (cells.some(([a, b]) => a === x && b === y) ? null : 'O')),
  );

describe.each(STANDARD)('%s turning %s', (kinds, [from, to], table) => {
  const [start, end] = [from, to].map((state) => '0R2L'.indexOf(state));
  const way = (start + 1) % 4 === end ? 1 : -1;

  test.each([...kinds])('%s takes the first of its five kicks that has room', (kind) => {
    const places = table.split(' ').map((kick) => {
      const [right, up] = kick.split(',').map(Number);
      return { ...facing(kind, end), x: 3 + right, y: 9 - up };
    });
    for (const first of range(5)) {
      expect(turned(solidBut(cellsOf(places[first])), facing(kind, start), way)).toEqual(
        places[first],
      );
      const well = solidBut(places.slice(first).flatMap(cellsOf));
      expect(turned(well, facing(kind, start), way)).toEqual(
        places.find((place) => fits(well, place)),
      );
    }
    expect(turned(solidBut([]), facing(kind, start), way)).toBeNull();
  });
});

test('T turns about its middle, O stays put, and an upright I kicks off the wall', () => {
  expect(cellsOf(facing('T', 1)).map(String).sort()).toEqual(['4,10', '4,11', '4,9', '5,10']);
  expect(cellsOf(facing('O', 1)).sort()).toEqual(cellsOf(facing('O', 0)).sort());
  expect(
    cellsOf(turned(OPEN, { ...facing('I', 1), x: -2 }, 1))
      .map(([x]) => x)
      .sort(),
  ).toEqual([0, 1, 2, 3]);
});

test('each run of seven pieces holds all seven', () => {
  check(
    fc.property(seeds, (seed) => {
      let state = rules.step(rules.deal({ seed }), 'start');
      for (let bag = 0; bag < 5; bag++) {
        const kinds = range(7).map(() => {
          const { kind } = state.piece;
          state = rules.step({ ...state, well: OPEN }, 'drop');
          return kind;
        });
        expect(kinds.sort()).toEqual(KINDS);
      }
    }),
    20,
  );
});

test('a resting piece waits 500 ms, renewed by at most 15 moves', () => {
  let state = holding(landed(OPEN, facing('T', 0)));
  const beats = new Set([rules.due(state).restartKey]);
  for (const move of range(30)) {
    state = rules.step(state, move % 2 ? 'left' : 'right');
    beats.add(rules.due(state).restartKey);
  }
  expect([rules.due(state).after, beats.size]).toEqual([500, 16]);
  expect(rules.step(state, 'fall').appeared).toBe(2);
});

test('no turning can keep a piece on the floor from locking', () => {
  for (const kind of KINDS) {
    let state = holding(landed(OPEN, facing(kind, 0)));
    const paces = range(300).map(() => {
      if (state.appeared === 1) state = rules.step(state, 'turn');
      return JSON.stringify(rules.due(state));
    });
    expect(new Set(paces.slice(100)).size).toBe(1);
  }
});

test('hold swaps once for each piece', () => {
  const start = rules.step(rules.deal({ seed: 1 }), 'start');
  const held = rules.step(start, 'hold');
  expect([held.held, held.piece.kind]).toEqual([start.piece.kind, start.queue[0]]);
  expect(rules.step(held, 'hold')).toBeNull();
  expect(after(held, ['drop', 'hold']).piece).toEqual(start.piece);
});

test('four rows clear at once for 800, and the fifth row raises the speed', () => {
  const well = OPEN.map((row, y) => row.map((_, x) => (y > 18 && x !== 5 ? 'O' : null)));
  const state = rules.step({ ...holding(landed(well, facing('I', 1)), well), rows: 1 }, 'fall');
  expect(state).toMatchObject({ well: OPEN, rows: 5, score: 800 });
  expect(rules.due(state).after).toBe(800);
});

test('pieces never overlap, and no room for a new one loses', () => {
  const actions = fc.array(
    fc.constantFrom('fall', 'left', 'right', 'turn', 'turnBack', 'hold', 'drop'),
    { maxLength: 200, size: 'max' },
  );
  check(
    fc.property(seeds, actions, (seed, moves) => {
      const round = roundAfter(rules, { seed }, ['start', ...moves, ...Array(40).fill('drop')]);
      expect(
        stepsOf(round).every(({ state }) => !state.piece || fits(state.well, state.piece)),
      ).toBe(true);
      expect(statusOf(round)).toBe('lost');
    }),
    40,
  );
});

test('a simple bot wins through the real rules', () => {
  const round = roundAfter(rules, { seed: 1 }, playMarathon(1));
  expect([statusOf(round), stateOf(round).rows >= 40]).toEqual(['won', true]);
});

test('a whole game, with every piece left to fall and a human’s uneven pace, fits a link', async () => {
  const random = randomFromSeed(1);
  let round = startRound(rules, { seed: 1 }, 'test');
  for (const action of playMarathon(1)) {
    if (action !== 'drop') round = play(round, action, 60 + random.below(900));
    for (
      const { appeared } = stateOf(round);
      action === 'drop' && stateOf(round).piece && stateOf(round).appeared === appeared;
    ) {
      round = play(round, 'fall', rules.due(stateOf(round)).after - 15 + random.below(30));
    }
  }
  expect([statusOf(round), lengthOf(round) > 2000]).toEqual(['won', true]);
  expect((await linkOf(round)).length).toBeLessThan(1000);
});
