import { range } from '@/lib/engine/grid';
import { stateOf, statusOf } from '@/lib/engine/round';
import { fallMs, survivalSpeed, tetroSprint, tetroSurvival } from '@/lib/games/tetro/modern';
import { pointsFor } from '@/lib/games/tetro/scoring';
import { kicked, KINDS, tetromino } from '@/lib/games/tetro/tetrominoes';
import { cellsOf, emptyWell } from '@/lib/games/tetro/well';
import { playTetromino } from '../support/bots';
import { roundAfter } from '../support/play';

const rules = tetroSurvival;
const STARTED = rules.step(rules.deal({ seed: 1 }), 'start');
const FLOOR = STARTED.well.length;

/** A well whose lowest rows are these. */
const wellOf = (rows) => [
  ...emptyWell(FLOOR - rows.length),
  ...rows.map((row) => [...row].map((mark) => (mark === '#' ? 'O' : null))),
];

/** A piece with this many clockwise turns, with its box's corner at `x` and `up` rows above the floor. */
function pieceAt(kind, turns, x, up) {
  let piece = { ...tetromino(kind), y: 8 };
  for (let turn = 0; turn < turns; turn++) piece = kicked(emptyWell(FLOOR), piece, 1).piece;
  return { ...piece, x, y: FLOOR - up };
}

const setUp = (rows, piece, more) => ({
  ...STARTED,
  well: wellOf(rows),
  piece,
  lowest: piece.y,
  ...more,
});
const after = (state, ...actions) =>
  actions.reduce((now, action) => rules.step(now, action), state);
const gained = (state, ...actions) => after(state, ...actions).score - state.score;

/** Rows that an upright I in the last column clears, over one that stays. */
const clearing = (rows, more) =>
  setUp(
    [...Array(4 - rows).fill('........#.'), ...Array(rows).fill('#########.'), '.#########'],
    pieceAt('I', 1, 7, 5),
    more,
  );

describe('scoring', () => {
  test.each([
    ['none', [0, 100, 300, 500, 800]],
    ['mini', [100, 200, 400]],
    ['full', [400, 800, 1200, 1600]],
  ])(
    'with spin %s, each number of rows scores its cell of the table, times the speed',
    (spin, row) => {
      const score = (rows, speed) => pointsFor({ rows, spin, run: 0 }, speed);
      expect(row.map((_, rows) => score(rows, 1))).toEqual(row);
      expect(row.map((_, rows) => score(rows, 7))).toEqual(row.map((points) => 7 * points));
    },
  );

  test.each([
    [1, 100 + 800],
    [2, 300 + 1200],
    [3, 500 + 1800],
    [4, 800 + 2000],
  ])('%i rows that empty the board score %i', (rows, points) => {
    expect(pointsFor({ rows, spin: 'none', run: 0, emptied: true }, 1)).toBe(points);
  });

  test.each([
    [0, 0],
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('a piece that clears %i rows scores %i, and three times that at speed 3', (rows, points) => {
    expect(gained(clearing(rows), 'drop')).toBe(points);
    expect(gained(clearing(rows, { rows: 20 }), 'drop')).toBe(3 * points);
  });

  test('the rules see an empty board', () => {
    expect(gained(setUp(Array(4).fill('#########.'), pieceAt('I', 1, 7, 4)), 'drop')).toBe(2800);
  });

  test('a cell of soft drop scores 1, of hard drop 2, and of gravity nothing', () => {
    const state = setUp([], pieceAt('O', 0, 4, 12));
    expect(
      [['down'], ['floor'], ['drop'], [3, 'drop']].map((moves) => gained(state, ...moves)),
    ).toEqual([1, 10, 20, 14]);
  });

  test('a T turned into a slot with both front corners filled is a full T-spin', () => {
    const slot = setUp(['####......', '###...####', '####.#####'], pieceAt('T', 1, 3, 3));
    expect(gained(slot, 'turn', 'drop')).toBe(1200);
    // The same place, reached with no turn.
    expect(gained({ ...slot, piece: pieceAt('T', 2, 3, 3) }, 'drop')).toBe(300);
  });

  test('with one front corner open it is a mini', () => {
    const slot = setUp(['#.........', '...#######'], pieceAt('T', 1, 0, 3));
    const kick = setUp(['.#########'], pieceAt('T', 0, 0, 3));
    expect(gained(kick, 'turn', 'drop')).toBe(200);
    expect(gained({ ...slot, piece: pieceAt('T', 0, 0, 2), kick: 0 }, 'drop')).toBe(200);
  });

  test('the fifth kick makes it a full T-spin whatever the corners', () => {
    const rows = ['##........', '#.........', '#.########', '#..#######', '#...######'];
    const state = setUp(rows, pieceAt('T', 0, 1, 5));
    expect(after(state, 'turn').kick).toBe(4);
    expect(gained(state, 'turn', 'drop')).toBe(1200);
  });

  test('a T that falls after its turn has not spun', () => {
    const state = setUp(['.#########'], pieceAt('T', 0, -1, 9));
    expect(gained({ ...state, piece: pieceAt('T', 1, -1, 9), kick: 0 }, 'drop')).toBe(100 + 12);
  });

  /** The score of each of these placements in turn. */
  function scoresOf(...clears) {
    let last = STARTED;
    return clears.map((rows) => {
      last = after(
        clearing(rows, { lastWasDifficult: last.lastWasDifficult, run: last.run }),
        'drop',
      );
      return last.score;
    });
  }

  test('back-to-back lasts across a placement that clears nothing, and ends at a plain clear', () => {
    expect(scoresOf(4, 0, 4)).toEqual([800, 0, 1200]);
    expect(scoresOf(4, 0, 1, 0, 4)).toEqual([800, 0, 100, 0, 800]);
  });

  test('each further clear of a run adds 50 times its place', () => {
    expect(scoresOf(1, 1, 2, 0, 1)).toEqual([100, 150, 400, 0, 100]);
  });
});

describe('the half turn', () => {
  // By the turns that it has before: its kicks as [right, up].
  // prettier-ignore
  const KICKS = [
    [[0, 0], [0, 1], [1, 0], [-1, 0]],
    [[0, 0], [1, 0], [0, 1], [-1, 0]],
    [[0, 0], [0, -1], [-1, 0], [1, 0]],
    [[0, 0], [-1, 0], [0, 1], [1, 0]],
  ];

  test.each(KICKS.flatMap((kicks, turns) => kicks.map((kick, place) => [turns, place, kick])))(
    'from %i turns, kick %i goes %j',
    (turns, place, [right, up]) => {
      const piece = pieceAt('J', turns, 4, 8);
      const wanted = pieceAt('J', (turns + 2) % 4, 4 + right, 8 + up);
      const open = new Set(cellsOf(wanted).map(String));
      const well = range(FLOOR).map((y) =>
        range(10).map((x) => (open.has(`${x},${y}`) ? null : 'O')),
      );
      expect(kicked(well, piece, 2)).toEqual({ piece: wanted, kick: place });
    },
  );
});

describe('appearing and losing', () => {
  /** Counted from 1 at the floor. */
  const rowsOf = ({ piece }) => [...new Set(cellsOf(piece).map(([, y]) => FLOOR - y))];
  const appearing = (kind, rows) =>
    after(setUp(rows, pieceAt('O', 0, 0, 2), { held: kind }), 'hold');

  test.each(KINDS)('%s appears in rows 21 and 22, and drops a row at once if it can', (kind) => {
    const lowest = kind === 'I' ? [21] : [22, 21];
    expect(rowsOf(appearing(kind, Array(20).fill('..########')))).toEqual(lowest);
    expect(rowsOf(appearing(kind, []))).toEqual(lowest.map((row) => row - 1));
  });

  test('a piece that appears on a block loses', () => {
    expect(rules.status(appearing('T', Array(21).fill('..########')))).toBe('lost');
  });

  test('a piece that locks wholly above row 20 loses, and one that is partly in it does not', () => {
    const lockAt = (height) =>
      rules.status(
        after(setUp(Array(height).fill('##........'), pieceAt('O', 0, 0, height + 2)), 'drop'),
      );
    expect([lockAt(19), lockAt(20)]).toEqual(['playing', 'lost']);
  });
});

describe('speed', () => {
  test('a cell takes 1 s at speed 1, 793 ms at 2 and 7 ms at 15, and a sprint stays at 1 s', () => {
    expect([1, 2, 15].map((speed) => Math.round(fallMs(speed)))).toEqual([1000, 793, 7]);
    expect(tetroSprint.due({ ...STARTED, rows: 39 })).toMatchObject({ action: 1, after: 1000 });
  });

  test('at top speed the whole fall is one action', () => {
    const state = { ...STARTED, rows: 500 };
    expect(survivalSpeed(state)).toBe(20);
    expect(rules.due(after(state, rules.due(state).action)).action).toBe('lock');
  });

  test('a bot wins a sprint', () => {
    expect(statusOf(roundAfter(tetroSprint, { seed: 1 }, playTetromino(tetroSprint, 1)))).toBe(
      'won',
    );
  });

  test('a bot passes speed 15 in survival', () => {
    const actions = playTetromino(rules, 1, (state) => survivalSpeed(state) > 15);
    expect(survivalSpeed(stateOf(roundAfter(rules, { seed: 1 }, actions)))).toBe(16);
  });
});
