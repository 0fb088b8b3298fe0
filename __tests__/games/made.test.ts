import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { toBase64Url } from '@/lib/engine/base64';
import { hashOf } from '@/lib/engine/daily';
import { stateOf, statusOf } from '@/lib/engine/round';
import { lettersIn } from '@/lib/games/blanko/made/alphabet';
import { withHidden } from '@/lib/games/blanko/made/hiding';
import { readList } from '@/lib/games/blanko/made/list';
import { blankoMade, totalOf } from '@/lib/games/blanko/made/rules';
import { crushoMade, MADE_STAGE } from '@/lib/games/crusho/made';
import { movesToWin, playOut, thoughtful } from '@/lib/games/crusho/trail/movers';
import { rulesOf } from '@/lib/games/rules';
import { slidoMade } from '@/lib/games/slido/made';
import { scrambledTiles } from '@/lib/games/slido/tiles';
import { randomFromSeed } from '@/lib/engine/random';
import { readFumen, writeFumen } from '@/lib/games/tetro/fumen';
import { tetroMade } from '@/lib/games/tetro/made';
import { readLink } from '@/lib/links/link';
import { gradeOf } from '@/lib/stats/grading';
import released from '../fixtures/made-v1.json';
import { roundIn } from '../support/links';
import { guessOf, madeHash, phrasesOf, readMade } from '../support/made';
import { check, roundAfter, seeds } from '../support/play';

const ALL = [blankoMade, slidoMade, tetroMade, crushoMade];
const dealOf = (rules, puzzle) => readMade(rules, madeHash(puzzle)).value;
const rowOf = (marks, length) =>
  fc.string({ unit: fc.constantFrom(...marks), minLength: length, maxLength: length });

const stages = fc.integer({ min: 5, max: 9 }).chain((size) =>
  fc.record(
    {
      rows: fc.array(rowOf('........12#_-|*@rg', size), { minLength: size, maxLength: size }),
      collect: fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 4, maxLength: 6 }),
      moves: fc.integer({ min: 1, max: 60 }),
    },
    { noNullPrototype: true },
  ),
);

const PUZZLES = {
  blanko: fc
    .array(
      fc.tuple(fc.string({ unit: 'grapheme', maxLength: 12 }), fc.string({ unit: 'grapheme' })),
      { minLength: 1, maxLength: 20 },
    )
    .map((pairs) => readList(pairs.map(([phrase, clue]) => `a${phrase}\t${clue}`).join('\n')).value)
    .filter(Boolean)
    .map((listed) => listed.map((one) => withHidden(one, 3))),
  slido: fc
    .tuple(fc.integer({ min: 3, max: 5 }), seeds)
    .map(([size, seed]) => ({ tiles: scrambledTiles(size, randomFromSeed(seed)), fewest: 20 })),
  tetro: fc
    .tuple(fc.array(rowOf('_XTL', 8), { maxLength: 20 }), rowOf('IJLOSTZ', 12))
    .map(
      ([rows, pieces]) =>
        `board=${rows.map((row) => `X${row}_`).join('/')}&pieces=${pieces}&goal=rows-2`,
    ),
  crusho: stages.filter((stage) => MADE_STAGE.start(stage).value),
};

describe.each(ALL.map((rules) => [rules.level.game.id, rules]))('%s', (game, rules) => {
  test('what is made comes back the same from its link, as a chat sends it', () =>
    check(
      fc.property(PUZZLES[game], fc.constantFrom('', '.', ')', '?utm_source=x'), (puzzle, tail) => {
        const { params, isResult } = readLink(
          `#${madeHash(puzzle, 'Für <b>Sam</b>').replace('&', '&amp;')}${tail}`,
        );
        expect(isResult).toBe(false);
        expect(rules.parameters.read(params).value.made).toMatchObject({
          title: 'Für <b>Sam</b>',
          puzzle,
        });
      }),
    ));

  test('a link that is cut or changed, and any other text, gives a message', () =>
    check(
      fc.property(PUZZLES[game], fc.nat(), fc.string(), (puzzle, place, other) => {
        const text = madeHash(puzzle).split('made=')[1];
        const at = place % text.length;
        const changed = text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1);
        for (const made of [text.slice(0, at), changed, other])
          expect(readMade(rules, { made }).problem).toMatch(/damaged|newer/);
      }),
    ));

  test('a sound link that holds something else gives a message', () =>
    check(
      fc.property(
        fc.oneof(
          fc.jsonValue(),
          ...Object.entries(PUZZLES).flatMap(([id, one]) => (id === game ? [] : one)),
        ),
        (content) => {
          expect(readMade(rules, madeHash(content)).problem).toEqual(expect.any(String));
        },
      ),
    ));
});

test.each(released)('a version 1 $game link opens, and its result replays', async (one) => {
  const rules = rulesOf(one.game, 'made');
  const { title, puzzle } = one;
  expect(readMade(rules, one.link).value).toMatchObject({
    seed: one.seed,
    made: { title, puzzle },
  });
  expect(gradeOf((await roundIn(rules, one.result)).value)).toMatchObject(one.grade);
});

test('a link past a limit is refused', () => {
  const packed = toBase64Url(deflateSync(new Uint8Array(10_000_000).fill(32)));
  expect(
    readMade(slidoMade, { made: `1.${packed}.${hashOf(packed).toString(36)}` }).problem,
  ).toMatch('damaged');
  expect(readMade(slidoMade, { made: '1'.repeat(16_001) }).problem).toMatch('16,000');
  const stage = { ...MADE_STAGE.example, moves: 61 };
  expect(readMade(crushoMade, madeHash(stage)).problem).toMatch('1 to 60 moves');
  expect(readMade(blankoMade, madeHash(phrasesOf(Array(21).fill('a')))).problem).toMatch('damaged');
  expect(readMade(blankoMade, madeHash([['a1', '', [1]]])).problem).toMatch('damaged');
});

test('a title is one short line, with nothing that could turn our words around', () => {
  const { title } = readMade(slidoMade, madeHash(released[1].puzzle, `\u202eA\n${'b'.repeat(99)}`))
    .value.made;
  expect(title).toBe(`A ${'b'.repeat(38)}`);
});

test('no answer can be read in a link', () => {
  const hash = madeHash(phrasesOf(['necessary']));
  expect(hash + Buffer.from(hash.split('.')[1], 'base64url')).not.toContain('necess');
});

describe('Blanko in any alphabet', () => {
  test.each([
    ['¡Mañana, sí!', 'MAN\u0303ANA SÍ', 'm a ñ a n a s í'],
    ['Große Tür', 'große tür', 'g r o ß e t ü r'],
    ['İyi Işık', 'İYİ IŞIK', 'i y i ı ş ı k'],
    ['Ёж и йод', 'ёж И ЙОД', 'ё ж и й о д'],
    ['عام 2026 سعيد', 'عام سعيد', 'ع ا م س ع ي د'],
    ['किताब की', 'किताब की', 'कि ता ब की'],
    ['東京のパン。', '東京のﾊﾟﾝ', '東 京 の パ ン'],
    ['Οδός', 'ΟΔΌΣ', 'ο δ ό σ'],
  ])('%s is solved by typing %s', (phrase, typed, letters) => {
    const deal = dealOf(blankoMade, phrasesOf([phrase]));
    const start = blankoMade.deal(deal);
    const given = lettersIn(typed, start.alphabet).value;
    expect(given.join(' ')).toBe(letters);
    expect(gradeOf(roundAfter(blankoMade, deal, guessOf(start, given)))).toMatchObject({
      outcome: 'ended',
      score: 3,
      stars: 3,
    });
  });

  test('an accent matters, and three misses show the phrase and go on', () => {
    const deal = dealOf(blankoMade, phrasesOf(['sí', 'no']));
    const start = blankoMade.deal(deal);
    const misses = ['i', 'a', 'e'].flatMap((letter) => guessOf(start, ['s', letter]));
    const tooLate = roundAfter(blankoMade, deal, [...misses, ...guessOf(start, ['s', 'í'])]);
    expect(stateOf(tooLate)).toMatchObject({ current: 0, letters: ['s', ''] });
    const round = roundAfter(blankoMade, deal, [
      ...misses,
      'next',
      ...guessOf(start, ['n', 'a']),
      ...guessOf(start, ['n', 'o']),
    ]);
    expect([statusOf(round), totalOf(stateOf(round))]).toEqual(['won', 2]);
    expect(lettersIn('sü', start.alphabet).problem).toBe('“ü” is in none of these phrases.');
  });

  test('a letter is left to go by, unless all are to be hidden', () => {
    expect([8, 2, 'all'].map((count) => phrasesOf(['c-a-t'], count)[0][2].length)).toEqual([
      2, 2, 3,
    ]);
    expect(phrasesOf(['猫'], 3)[0][2]).toEqual([0]);
  });
});

test('Slido’s stars go by the fewest moves, and an unsolvable position is refused', () => {
  const deal = dealOf(slidoMade, { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], fewest: 2 });
  const starsAfter = (detours) =>
    gradeOf(
      roundAfter(slidoMade, deal, [...Array(detours).fill(['down', 'up']).flat(), 'left', 'left']),
    ).stars;
  expect([0, 2, 3].map(starsAfter)).toEqual([3, 2, 1]);
  expect(
    readMade(slidoMade, madeHash({ tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0], fewest: 2 })).problem,
  ).toMatch('unsolvable');
});

test('Tetro is lost when the pieces run out', () => {
  const deal = dealOf(tetroMade, 'board=XXXXXX____&pieces=I');
  expect(
    [['drop'], ['rightWall', 'drop']].map(
      (keys) => gradeOf(roundAfter(tetroMade, deal, keys)).outcome,
    ),
  ).toEqual(['lost', 'ended']);
});

describe('a fumen', () => {
  const FUMEN = 'v115@9gF8DeF8DeF8DeF8NeAgH';
  const board = Array(4).fill('XXXXXX____').join('/');

  test.each([
    FUMEN,
    `http://fumen.example/?${FUMEN.replace('v', 'm')}#english.js`,
    `See https://boards.example/#?d=${encodeURIComponent(FUMEN)}&lng=en.`,
    'v115@9gF8DeF8DeF8?\nDeF8NeAgH',
  ])('is read from %s', (text) => expect(readFumen(text).value).toEqual({ board, pieces: '' }));

  test('keeps a board’s colours and its pieces', () =>
    check(
      fc.property(
        fc.array(rowOf('_XIJLOSTZ', 9), { maxLength: 20 }),
        rowOf('IJLOSTZ', 7),
        (rows, pieces) => {
          const position = { board: rows.map((row) => `X${row}`).join('/'), pieces };
          expect(readFumen(writeFumen(position)).value).toEqual(position);
        },
      ),
    ));

  test('that is none, or is cut short, gives a message', () => {
    expect(readFumen('hello').problem).toMatch('no fumen');
    expect(readFumen(FUMEN.slice(0, 12)).problem).toMatch('cut short');
  });
});

describe('a painted Crusho stage', () => {
  test('is always played to an end', () =>
    check(
      fc.property(PUZZLES.crusho, (stage) => {
        const { end } = playOut(MADE_STAGE.start({ ...stage, moves: 12 }).value, thoughtful, 0);
        expect(crushoMade.status(end)).not.toBe('playing');
      }),
      30,
    ));

  test('is lost when it has no room for another move', () => {
    const start = MADE_STAGE.start({
      rows: ['@.___', '_____', '_____', '_____', '____1'],
      collect: [0, 0, 0, 0],
      moves: 9,
    }).value;
    const { end } = playOut(start, thoughtful, 0);
    expect([crushoMade.status(end), end.moves]).toEqual(['lost', 1]);
    expect(movesToWin(start)).toEqual([]);
  });

  test.each([
    [{ rows: Array(5).fill('.....') }, 'needs a goal'],
    [{ rows: ['rrr..', ...Array(4).fill('1....')] }, 'starts with a line'],
    [{ rows: Array(5).fill('1...') }, 'Row 1 has 4 marks'],
  ])('is refused with its reason: %#', (fields, problem) =>
    expect(MADE_STAGE.start({ ...MADE_STAGE.example, ...fields }).problem).toMatch(problem),
  );
});
