// A puzzle by the trail's rules, and how an address writes it. See docs/puzzles.md.
import { range, sizeOf } from '@/lib/engine/grid';
import type { Parsed } from '@/lib/engine/parsed';
import { numberIn, rowsIn } from '@/lib/engine/puzzle';
import { MAX_SEED, randomFromSeed } from '@/lib/engine/random';
import { COLOURS } from '../board';
import { SIZES } from '../manifest';
import type { Sight } from '../outlook';
import { coloured, UNPLAYABLE } from '../trail/board';
import type { Goals } from '../trail/crush';
import type { Piece, Special } from '../trail/pieces';

const MOST_SWAPS = 3;

/** Make a special, set off two together, meet all the stage's goals, or find a swap whose outlook is at least this. */
export type StageGoal = { kind: Special | 'pair' | 'all' } | { kind: 'better'; least: number };

export interface StagePuzzle extends Omit<Sight, 'swapped'> {
  goal: StageGoal;
  swaps: number;
  /** The seed of the candies to come. */
  fall: number;
}

export const STAGE_NAMES = [
  'goal',
  'specials',
  'frost',
  'collect',
  'colours',
  'fall',
  'ahead',
  'plain',
];

/** The marks of a board, beside the colours' initials. `n` is a candy whose colour the seed chooses. */
const KINDS: Record<string, Piece['kind']> = { n: 'candy', c: 'crate', x: 'none', w: 'rainbow' };
const SPECIALS: Record<string, Piece> = {
  h: { kind: 'rocket', upright: false },
  v: { kind: 'rocket', upright: true },
  m: { kind: 'bomb' },
};

function pieceOf(mark: string, special: string): Piece {
  const piece = {
    kind: KINDS[mark] ?? 'candy',
    colour: COLOURS.find((colour) => colour[0] === mark),
  };
  return piece.kind === 'candy' ? { ...piece, ...SPECIALS[special] } : piece;
}

function readGoal(text: string): StageGoal | undefined {
  const least = numberIn(/^better-(.*)$/.exec(text)?.[1] ?? null, 1, 999);
  if (least) return { kind: 'better', least };
  const kind = (['rocket', 'bomb', 'rainbow', 'pair', 'all'] as const).find((one) => one === text);
  return kind && { kind };
}

function readCollect(text: string | null): Goals | undefined {
  const entries = (text ? text.split(',') : [])
    .map((entry) => entry.split('-'))
    .map(([colour, count]) => [COLOURS.find((one) => one === colour), numberIn(count, 1, 999)]);
  return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries);
}

export function readStagePuzzle(params: URLSearchParams): Parsed<StagePuzzle> {
  const rows = rowsIn(params.get('board')!);
  const size = rows.length;
  if (size < SIZES.min || size > SIZES.max || rows.some((row) => row.length !== size))
    return {
      problem: `With a goal, its board must be a square of ${SIZES.min} to ${SIZES.max} rows.`,
    };
  const [marks, specials, layers] = ['board', 'specials', 'frost'].map((name) =>
    rowsIn(params.get(name) ?? '').join(''),
  );
  if (
    /[^rygobpncxw]/.test(marks) ||
    /[^_hvm]/.test(specials) ||
    /[^012]/.test(layers) ||
    [specials, layers].some((all) => all && all.length !== marks.length)
  )
    return { problem: 'Its board, specials or frost has an unknown mark, or the wrong size.' };
  const [goal, collect] = [readGoal(params.get('goal')!), readCollect(params.get('collect'))];
  if (!goal || !collect)
    return {
      problem: 'Its goal must be one such as rocket, pair or all, and its collect such as red-6.',
    };
  const [swaps, fall, ahead] = [
    numberIn(params.get('moves'), 1, MOST_SWAPS),
    numberIn(params.get('fall') ?? '0', 0, MAX_SEED),
    numberIn(params.get('ahead') ?? '1', 1, 2),
  ];
  if (!swaps || fall === undefined || !ahead)
    return {
      problem: `With a goal, its moves must be from 1 to ${MOST_SWAPS}, and its fall a seed.`,
    };
  const colours = COLOURS.filter((colour) =>
    (params.get('colours') ?? 'rygobp').includes(colour[0]),
  );
  if (colours.length < 3) return { problem: 'Its colours must be the initials of three or more.' };

  const frost = range(marks.length).map((cell) => Number(layers[cell] ?? 0));
  const [melt, crates] = [frost.reduce((sum, count) => sum + count), marks.split('c').length - 1];
  const left = { ...collect, ...(melt && { frost: melt }), ...(crates && { crates }) };
  const board = coloured(
    [...marks].map((mark, cell) => pieceOf(mark, specials[cell])),
    colours,
    randomFromSeed(fall),
  );
  if (!board) return { problem: UNPLAYABLE };
  return {
    value: {
      board,
      frost,
      left,
      colours,
      goal,
      swaps,
      fall,
      ahead,
      ...(params.get('plain') === 'yes' && { isPlain: true }),
    },
  };
}

export function writeStagePuzzle({
  board,
  frost,
  left,
  colours,
  goal,
  swaps,
  fall,
  ahead,
  isPlain,
}: StagePuzzle): string {
  const size = sizeOf(board);
  const layer = (marks: readonly (string | number)[]): string =>
    range(size)
      .map((row) => marks.slice(row * size, (row + 1) * size).join(''))
      .join('/');
  const specials = board.map(({ kind, upright }) =>
    kind === 'rocket' ? (upright ? 'v' : 'h') : kind === 'bomb' ? 'm' : '_',
  );
  const collect = COLOURS.flatMap((colour) => (left[colour] ? `${colour}-${left[colour]}` : []));
  return [
    `board=${layer(board.map(({ kind, colour }) => colour?.[0] ?? Object.keys(KINDS).find((mark) => KINDS[mark] === kind)!))}`,
    specials.some((mark) => mark !== '_') && `specials=${layer(specials)}`,
    frost.some(Boolean) && `frost=${layer(frost)}`,
    collect.length > 0 && `collect=${collect}`,
    isPlain && 'plain=yes',
    `colours=${colours.map((colour) => colour[0]).join('')}&fall=${fall}&moves=${swaps}`,
    goal.kind === 'better' ? `ahead=${ahead}&goal=better-${goal.least}` : `goal=${goal.kind}`,
  ]
    .filter(Boolean)
    .join('&');
}
