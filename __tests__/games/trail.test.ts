import fc from 'fast-check';
import { dailyDeal } from '@/lib/engine/address';
import { range, sizeOf } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { statusOf, winningRound, statesOf } from '@/lib/engine/round';
import { STAGE_COUNT } from '@/lib/games/crusho/manifest';
import { validSwaps } from '@/lib/games/crusho/trail/board';
import { crushoTrail as trail } from '@/lib/games/crusho/trail/level';
import { hintFor } from '@/lib/games/crusho/trail/swapScore';
import { isFixed } from '@/lib/games/crusho/trail/pieces';
import { dueAction } from '@/lib/games/crusho/trail/rules';
import { readPicture } from '@/lib/games/crusho/trail/stage';
import { STAGES } from '@/lib/games/crusho/trail/stages';
import { check, roundAfter } from '../support/play';
import { lineOf } from '../support/trail';

const NUMBERS = range(STAGES.length).map((place) => place + 1);
const startOf = (stage) => trail.deal({ seed: 0, stage });
const atRandom = ({ board }, random) => random.shuffled(validSwaps(board))[0];

test('there are sixty stages, each with a name and a picture of its own', () => {
  for (const field of ['name', 'picture'])
    expect(new Set(STAGES.map((stage) => stage[field])).size).toBe(60);
});

test.each(NUMBERS)('stage %i is won with three stars by its line', (stage) => {
  let state = startOf(stage);
  for (const swap of lineOf(stage)) {
    state = trail.step(state, swap);
    while (trail.status(state) === 'playing' && dueAction(state))
      state = trail.step(state, dueAction(state));
  }
  expect([trail.status(state), trail.stars(state)]).toEqual(['won', 3]);
});

/** The position that a crush's event tells of. Null is a candy that has come from above. */
function toldOf({ board, frost, left }, { cells, pieces, melted, made, falls }) {
  const size = sizeOf(board);
  const gapped = board.map(
    (piece, cell) =>
      made.find((one) => one.cell === cell)?.piece ?? (cells.includes(cell) ? 'gone' : piece),
  );
  const taken = (goal) =>
    goal === 'frost'
      ? melted.length
      : pieces.filter(({ kind, colour }) => (kind === 'crate' ? 'crates' : colour) === goal).length;
  return {
    kept: gapped.filter((piece) => piece !== 'gone').length,
    board: falls.map((fall, cell) => gapped[cell - fall * size] ?? null),
    frost: frost.map((layers, cell) => layers - Number(melted.includes(cell))),
    left: Object.fromEntries(
      Object.entries(left).map(([goal, count]) => [goal, Math.max(0, count - taken(goal))]),
    ),
  };
}

test.each(NUMBERS)(
  'at stage %i, cascades end on a full board with a move, and events tell all',
  (stage) => {
    const start = startOf(stage);
    const holes = (board) => String(board.map(({ kind }) => kind === 'none'));
    check(
      fc.property(fc.nat(), (seed) => {
        const random = randomFromSeed(seed);
        let state = { ...start, allowed: 12, random: random.state() };
        while (trail.status(state) === 'playing') {
          const action = dueAction(state) ?? atRandom(state, random);
          const [after, [event]] = [trail.step(state, action), trail.events(state, action)];
          if (action === 'crush') {
            const { kept, board, ...counts } = toldOf(state, event);
            expect(event.pieces).toEqual(event.cells.map((cell) => state.board[cell]));
            expect(board.filter(Boolean)).toHaveLength(kept);
            expect(JSON.stringify(board.map((piece, cell) => piece ?? after.board[cell]))).toBe(
              JSON.stringify(after.board),
            );
            expect({ frost: after.frost, left: after.left }).toEqual(counts);
          }
          expect(after.outcome.chain).toBeLessThan(100);
          expect(holes(after.board)).toBe(holes(start.board));
          expect(
            after.board.every(
              (piece) => piece.colour || piece.kind === 'rainbow' || isFixed(piece),
            ),
          ).toBe(true);
          state = after;
        }
      }),
      2,
    );
  },
);

const makes =
  (kind) =>
  ({ made }) =>
    String(made.map(({ piece }) => piece.kind)) === kind;
const pairs =
  (kinds) =>
  ({ pair }) =>
    String(pair?.map(({ kind }) => kind).sort()) === kinds;
const melts = ({ melted }) => melted.length > 0;
const breaks = ({ pieces }) => pieces.some(({ kind }) => kind === 'crate');
const LESSONS = {
  1: ({ pieces }) => pieces[0].colour === 'red',
  3: makes('rocket'),
  5: melts,
  7: makes('bomb'),
  9: makes('rainbow'),
  11: melts,
  13: pairs('rocket,rocket'),
  16: ({ blasts }) => blasts.some(({ wave }) => wave > 2),
  19: pairs('bomb,bomb'),
  21: breaks,
  25: pairs('bomb,rocket'),
  31: breaks,
  35: pairs('rainbow,rocket'),
  41: pairs('bomb,rainbow'),
  51: pairs('rainbow,rainbow'),
};

test.each(NUMBERS.filter((stage) => STAGES[stage - 1].lesson))(
  'the move that stage %i points out shows its lesson',
  (stage) => {
    const start = startOf(stage);
    const [event] = trail.events(trail.step(start, hintFor(start)), 'crush');
    expect(LESSONS[stage](event)).toBe(true);
  },
);

test('a board with no move is reshuffled around its crates and specials', () => {
  const { board, frost } = readPicture('r g b y\n# b y r\nb y r g\ny r g @');
  const stuck = { ...startOf(2), board: board.with(15, board[2]), frost };
  const after = trail.step(stuck, dueAction(stuck));
  expect([dueAction(stuck), dueAction(after), after.board[4].kind]).toEqual([
    'shuffle',
    null,
    'crate',
  ]);
});

test('a date’s stage is won with three stars', () => {
  for (const day of ['2027-01-01', '2027-03-14', '2028-02-29', '2029-12-31']) {
    const round = winningRound(roundAfter(trail, dailyDeal(trail, day), []));
    expect([statusOf(round), trail.stars(statesOf(round).at(-1))]).toEqual(['won', 3]);
  }
});

test.each([
  ['. .\n.', /Row 2 has 1 marks/],
  ['. ?\n. .', /unknown mark “\?”/],
])('the picture %j is refused with its fault', (picture, fault) => {
  expect(() => readPicture(picture)).toThrow(fault);
});

test('the manifest counts the stages', () => {
  expect(STAGE_COUNT).toBe(STAGES.length);
});
