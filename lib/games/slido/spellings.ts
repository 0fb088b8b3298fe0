// From a position as people post it to its entries. Each reading is tried until one makes a board.
import { range } from '@/lib/engine/grid';
import type { Parsed } from '@/lib/engine/parsed';

/** The entry for a gap that is written as anything but a number. */
export const GAP = -1;

const SIDES = [3, 4, 5];
const GAP_WORD = /^(_+|none|null|nil|nan|blank|empty|gap|space|hole|undefined)$/;
const BORDER = /^[\s|+:=_*#~.\-–—\u2500-\u257f]*$/u;
const RULES = /[|\u2502\u2503\u2551]/g;
const SEPARATORS = /[\s,;/\\|()[\]{}<>"'`“”‘’]+/u;

/** Without borders, comments, labels, and the program text around brackets. */
function linesOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\/\*[^]*?\*\/|(#|\/\/|--) *\p{L}{2}.*/gu, '')
    .replace(
      /\b\d+ ?[x×] ?\d+(?=[ -]*(\p{L}|:|$))(?! ?[x×\d])|\b\d+[ -]?puzzle|\b(row|line) ?\d ?[:.)]?/gmu,
      (found) => (/^\d ?[x×] ?\d$/.test(found) && found[0] !== found.at(-1) ? found : ''),
    )
    .replace(/\b(new )?(int|short|byte|char) ?\w*(\[\d*\])+|,? ?dtype ?= ?[\w.]+/g, '')
    .replace(/\.\s*$/, '');
  return plain
    .split(/\r\n|[\r\n]/)
    .map((line) =>
      line.replace(/^.*(?<![\d,] ?)\p{L}[\w\])" ]*[:=](?!.*:)/u, '').replace(RULES, '|'),
    )
    .filter((line) => !BORDER.test(line) && /[\d]|^[\sa-fx,;|_-]+$|[[\]]/.test(line))
    .map((line) =>
      line.replace(/[\p{L}_.][\w.]+!?(?= ?[([{])/gu, (word) => (GAP_WORD.test(word) ? word : '')),
    );
}

/** A line of its own above the board may give the size. */
function withoutSize(lines: string[]): string[] {
  const side = /^\s*([3-5])(\s+\1)?\s*$/.exec(lines[0] ?? '')?.[1];
  return side && lines.length > 1 ? lines.slice(1) : lines;
}

const wordsOf = (line: string): string[] => line.split(SEPARATORS).filter(Boolean);

/** Where two separators have nothing between them, there is an empty cell. */
function cellsOf(line: string): string[] {
  const inside = line
    .replace(/^\s*\|(.*)\|\s*$/, '$1')
    .replace(/\]\s*,?\s*\[|\)\s*,?\s*\(/g, ',')
    .replace(/[\])}]\s*[,;]?\s*$/, '');
  return inside
    .split(/[,;|\t]/)
    .flatMap((cell) => (wordsOf(cell).length > 0 ? wordsOf(cell) : '_'));
}

/** In rows that are lined up by spaces, the short one has its gap where the others have a number. */
function linedUp(lines: string[]): string[][] {
  const ends = (line: string): number[] =>
    [...line.matchAll(/\S+/g)].map(({ index, 0: word }) => index + word.length / 2);
  const full = lines.find((line) => wordsOf(line).length === lines.length) ?? '';
  return lines.map((line) => {
    const words = wordsOf(line);
    if (words.length !== lines.length - 1) return words;
    const distance = (gap: number): number =>
      ends(line).reduce(
        (sum, end, index) => sum + Math.abs(end - ends(full)[index + Number(index >= gap)]),
        0,
      );
    const gap = range(lines.length).reduce((best, place) =>
      distance(place) < distance(best) ? place : best,
    );
    return words.toSpliced(gap, 0, '_');
  });
}

function entryOf(word: string, radix: number): number | undefined {
  if (/^\d+\.?$/.test(word) || (radix > 10 && /^[a-f]$/.test(word)))
    return parseInt(word, radix > 10 && word.length === 1 ? radix : 10);
  return [...word].length === 1 || GAP_WORD.test(word) || /^(-1|(\W)\2+)$/.test(word)
    ? GAP
    : undefined;
}

/** The entries of some rows. Letters are hex digits only if that leaves no more than one gap. */
function entriesIn(rows: string[][]): (number | undefined)[] {
  const words = rows.flat();
  const isHex = words.length === 16 && words.filter((word) => /^[a-f]$/.test(word)).length > 1;
  return words.map((word) => entryOf(word, isHex ? 16 : 10));
}

function isBoard(rows: string[][]): boolean {
  const entries = entriesIn(rows);
  const side = Math.sqrt(entries.length);
  const isSquare =
    rows.length === 1 || rows.length === entries.length || rows.every((row) => row.length === side);
  return SIDES.includes(side) && isSquare && !entries.includes(undefined);
}

export function entriesOf(text: string): Parsed<number[]> {
  const whole = linesOf(text);
  const readings = [whole, withoutSize(whole)].flatMap((lines) => {
    const rows = lines.map(wordsOf).filter((row) => row.length > 0);
    // Run together, each character is an entry: `867254301`, `867/254/301` or sixteen hex digits.
    const runs = rows.flat();
    const characters = runs.length <= 4 ? [runs.map((run) => [...run])] : [];
    return [rows, lines.map(cellsOf), linedUp(lines), ...characters];
  });
  const isDistinct = (rows: string[][]): boolean =>
    new Set(entriesIn(rows)).size === rows.flat().length;
  const boards = readings.filter(isBoard);
  const board = boards.find(isDistinct) ?? boards[0];
  if (board) return { value: entriesIn(board) as number[] };

  const [plain] = readings;
  const isRun = plain.flat().length === 1 && /^[\d_x-]+$/.test(plain[0][0]);
  const rows = isRun ? [[...plain[0][0]]] : plain;
  const stranger =
    rows.flat().find((word) => entryOf(word, 10) === undefined) ??
    (rows.length === 0 && /\p{L}{2,}/u.exec(text)?.[0]);
  if (stranger)
    return { problem: `“${stranger.slice(0, 12)}” is neither a tile number nor a blank.` };
  if (SIDES.includes(Math.sqrt(rows.flat().length))) {
    const lengths = [...new Set(rows.map((row) => row.length))].join(' and ');
    return { problem: `That is not square: it has ${rows.length} rows of ${lengths}.` };
  }
  return { value: entriesIn(rows) as number[] };
}
