// Each fast search is a second copy of the rules, so each is held against a plain search over the real ones.
import fc from 'fast-check';
import { DIRECTIONS, range } from '@/lib/engine/grid';
import { randomFromSeed } from '@/lib/engine/random';
import { validSwaps } from '@/lib/games/crusho/board';
import { draft as draftCrusho } from '@/lib/games/crusho/puzzle/draft';
import { tilesOfRows } from '@/lib/games/slido/puzzle/rules';
import { shortest } from '@/lib/games/slido/puzzle/search';
import { slide, solvedTiles } from '@/lib/games/slido/tiles';
import { cellsIn, columnsOf } from '@/lib/games/tetro/puzzle/columns';
import { draft as draftTetro } from '@/lib/games/tetro/puzzle/draft';
import { isTSpin, placementsOf } from '@/lib/games/tetro/puzzle/placements';
import { SKY_ROWS } from '@/lib/games/tetro/puzzle/rules';
import { openingsOf, searchAll, termsOf } from '@/lib/games/tetro/puzzle/search';
import { spinOf } from '@/lib/games/tetro/scoring';
import { KINDS } from '@/lib/games/tetro/tetrominoes';
import { cellsOf, landed } from '@/lib/games/tetro/well';
import { check, seeds } from '../support/play';
import { played, PUZZLERS, solutionOf, startOf } from '../support/puzzles';

/** Checks a verdict against the truth, and a solution against the rules. Gives the truth. */
function expectVerdict(game, start, isSolvable) {
  const { rules, solve } = PUZZLERS[game];
  if (isSolvable) expect(rules.status(played(rules, start, solutionOf(game, start)))).toBe('won');
  else expect(solve(start)).toBe('impossible');
  return isSolvable;
}

describe('Tetro', () => {
  const { rules } = PUZZLERS.tetro;
  const keyOf = (cells) => cells.map(String).sort().join(' ');

  /** Every state in which the piece is at rest, by any keys but the hold. */
  function restingStates(start) {
    const states = new Map([['', start]]);
    for (const state of states.values()) {
      for (const action of ['left', 'right', 'down', 'turn', 'turnBack']) {
        const next = rules.step(state, action);
        const key =
          next &&
          [
            next.piece.x,
            next.piece.y,
            next.piece.turns,
            next.piece.kind === 'T' && next.kick === null,
          ].join();
        if (next && !states.has(key)) states.set(key, next);
      }
    }
    return [...states.values()].filter(
      ({ well, piece }) =>
        landed(well, piece) === piece && cellsOf(piece).every(([, y]) => y >= SKY_ROWS),
    );
  }

  function canBeSolved(state) {
    if (state.left === 0 || !state.piece) return state.left === 0;
    const locked = [state, rules.step(state, 'hold') ?? []]
      .flat()
      .flatMap(restingStates)
      .map((one) => rules.step(one, 'drop'));
    return [...new Map(locked.map((one) => [JSON.stringify(one), one])).values()].some(canBeSolved);
  }

  const rows = fc
    .array(fc.constantFrom(...'X__'), { minLength: 10, maxLength: 10 })
    .map((row) => row.join(''))
    .filter((row) => /X/.test(row) && /_/.test(row));

  test('the search finds exactly the places and the T-spins that the keys can reach', () => {
    const seen = { nooks: 0, spins: 0 };
    check(
      fc.property(
        fc.array(rows, { maxLength: 7, size: 'max' }),
        fc.constantFrom(...KINDS, 'T', 'T'),
        (board, kind) => {
          const start = rules.start({
            board,
            pieces: [kind],
            goal: { kind: 'clear', count: 1 },
            hold: false,
          });
          const [columns, height, resting] = [
            columnsOf(start.well),
            start.well.length,
            restingStates(start),
          ];
          const found = (skill, wantsSpins) =>
            placementsOf(columns, kind, height - SKY_ROWS, skill, wantsSpins);
          const keysOf = (placements) =>
            placements.map((one) => keyOf(cellsIn(one, height))).sort();
          const keysAt = (states) =>
            [...new Set(states.map(({ piece }) => keyOf(cellsOf(piece))))].sort();
          const spun = resting.filter(
            ({ well, piece, kick }) => spinOf(well, piece, kick, 0) !== 'none',
          );

          expect(keysOf(found('spins', false))).toEqual(keysAt(resting));
          expect(keysOf(found('spins', true).filter((one) => isTSpin(columns, one)))).toEqual(
            keysAt(spun),
          );
          seen.nooks += found('spins', false).length - found('tucks', false).length;
          seen.spins += spun.length;
        },
      ),
      300,
    );
    expect(Math.min(seen.nooks, seen.spins)).toBeGreaterThan(30);
  });

  test('it agrees with trying every key, on puzzles of two pieces', () => {
    const verdicts = [];
    check(
      fc.property(seeds, fc.option(fc.constantFrom(...KINDS), { freq: 2 }), (seed, other) => {
        const drafted = draftTetro(randomFromSeed(seed), {
          rating: 900,
          theme: seed % 3 ? undefined : 'T-spin',
        });
        fc.pre(drafted?.pieces.length === 2);
        const start = rules.start({
          ...drafted,
          pieces: drafted.pieces.with(0, other ?? drafted.pieces[0]),
        });
        verdicts.push(expectVerdict('tetro', start, canBeSolved(start)));
      }),
      50,
    );
    expect(new Set(verdicts).size).toBe(2);
  });

  test.each([
    ['two squares', 'board=XXXXXX____/XXXXXX____&pieces=OO', true],
    ['a piece left over', 'board=XXXXXX____&pieces=IO', true],
    ['a piece that must wait', 'board=XXXXXX____&pieces=OI', true],
    ['the same with no hold', 'board=XXXXXX____&pieces=OI&hold=no', false],
    ['the held piece last', 'board=XXXXXXX___/XXXXXXXX__/XXXXXXXXX_/XXXXXXXX__&pieces=TL', true],
    ['more rows than the board has', 'board=XXXXXXXX__&pieces=IIO', true],
    ['an empty board', 'board=&pieces=OOOOO', true],
    ['a T-spin', 'board=XXXX______/XXX___XXXX/XXXX_XXXXX&pieces=T&goal=tspin-2', true],
    ['a T-spin with no roof', 'board=XXX___XXXX/XXXX_XXXXX&pieces=T&goal=tspin-2', false],
    ['a flat place', 'board=X_X_X_X_X_&pieces=T&goal=flat-1', true],
    ['no flat place', 'board=X_X_X_X_X_&pieces=O&goal=flat-1', false],
    ['one press to the wall', 'board=____XXXXXX&pieces=I&keys=1', true],
    ['too few presses', 'board=X____XXXXX&pieces=I&keys=1', false],
    ['rows by two pieces', 'board=XXXXXX____/XXXXXX____&pieces=II&goal=rows-2', true],
  ])('%s', (_, query, isSolvable) => {
    expectVerdict('tetro', startOf('tetro', query), isSolvable);
  });

  test('a search stops at its limit, and says that it has', () => {
    const start = startOf('tetro', 'board=XXXXXXXX__&pieces=SZSZSZSZSZSZ&goal=rows-5');
    expect(searchAll(openingsOf(start), termsOf(start), { positions: 1000 })).toBe('unproven');
  });
});

describe('Slido', () => {
  function distanceOf(start) {
    const { rules } = PUZZLERS.slido;
    const states = new Map([[String(start.tiles), start]]);
    for (const state of states.values()) {
      if (rules.status(state) === 'won') return state.moves;
      for (const next of DIRECTIONS.flatMap((move) => rules.step(state, move) ?? []))
        if (!states.has(String(next.tiles))) states.set(String(next.tiles), next);
    }
  }

  test('its solutions are as short as those of a breadth-first search', () => {
    const walks = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 15, maxLength: 24 });
    check(
      fc.property(
        fc.integer({ min: 3, max: 5 }),
        fc.integer({ min: 1, max: 5 }),
        walks,
        (size, rows, walk) => {
          const turned = [...range(size - 1).map(() => 'down'), ...walk].slice(0, 20);
          const tiles = turned.reduce((now, move) => slide(now, move) ?? now, solvedTiles(size));
          const start = PUZZLERS.slido.rules.start({ tiles, targets: tilesOfRows(size, rows) });
          const length = solutionOf('slido', start).length;
          fc.pre(length > 0 && length < 12);
          expectVerdict('slido', start, true);
          expect(length).toBe(distanceOf(start));
        },
      ),
      60,
    );
  });

  test('a move that is not on a shortest way puts the goal out of reach, and any that is does not', () => {
    const start = startOf('slido', 'tiles=0,1,2,4,5,3,7,8,6');
    const { rules, solve } = PUZZLERS.slido;
    expect(solve(rules.step(start, 'up'))).toBe('impossible');
    expect(solve(rules.step(start, 'left'))).toHaveLength(3);
  });

  test('two exchanged tiles have no solution, unless the goal leaves their row out', () => {
    expectVerdict('slido', startOf('slido', 'tiles=2,1,3,4,5,6,7,8,0'), false);
    expectVerdict('slido', startOf('slido', 'tiles=2,1,3,4,5,6,7,8,0&rows=2'), true);
  });

  test('a search stops at its limit, and says that it has', () => {
    expect(
      shortest({ tiles: [8, 6, 7, 2, 5, 4, 3, 0, 1], targets: tilesOfRows(3, 3) }, Infinity, {
        positions: 100,
      }),
    ).toBe('unproven');
  });
});

test('Crusho’s search agrees with trying every swap', () => {
  const { rules } = PUZZLERS.crusho;
  const atRest = (state) => (rules.due(state) ? atRest(rules.step(state, 'crush')) : state);
  const canBeSolved = (state) =>
    rules.status(state) === 'won' ||
    validSwaps(state.board).some(
      (swap) => rules.step(state, swap) && canBeSolved(atRest(rules.step(state, swap))),
    );
  const verdicts = [];
  check(
    fc.property(seeds, fc.integer({ min: 1, max: 4 }), (seed, swaps) => {
      const drafted = draftCrusho(randomFromSeed(seed), { rating: 1300 });
      fc.pre(drafted !== undefined);
      const start = rules.start({ ...drafted, swaps });
      verdicts.push(expectVerdict('crusho', start, canBeSolved(start)));
    }),
  );
  expect(new Set(verdicts).size).toBe(2);
});
