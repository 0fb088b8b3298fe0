// From a position as people post it to its entries. Each reading is tried until one makes a board.
import type { Parsed } from '@/lib/engine/parsed';
import { rowsOf, shortRowOf, withEmptyCell, wordsOf } from './cells';
import { digitsIn, GAP_WORD, GOAL_LABEL, passagesOf, strangerIn } from './surroundings';
import { BLANK } from './tiles';

const SIDES = [3, 4, 5];
/** Programs print a tile as `12`, `12.` or `1.2e+01`. */
const NUMBER = /^\d+(\.\d*)?(e\+\d\d)?$/;
const GAP_MARK = /^(-1|(\D)\2*)$/u;
const FULL_STOP = /[.!?…]+\s*$/;
const JOINING_MARK = /(?<=[\dx_])( ?[-–] ?|[.:])(?=[\dx_])/g;
const BULLET = /^\s*[-*•+] /;

type Cells = string[][];

function entryOf(word: string, isHex: boolean): number | undefined {
  if (NUMBER.test(word) && Number.isInteger(Number(word))) return Number(word);
  if (isHex && /^[a-f]$/.test(word)) return parseInt(word, 16);
  return GAP_MARK.test(word) || GAP_WORD.test(word) ? BLANK : undefined;
}

/** One letter alone is the gap. Several are hex digits. */
function entriesIn(cells: Cells): (number | undefined)[] {
  const words = cells.flat();
  const isHex = words.filter((word) => /^[a-f]$/.test(word)).length > 1;
  return words.map((word) => entryOf(word, isHex));
}

function isSquare(cells: Cells): boolean {
  const count = cells.flat().length;
  const side = Math.sqrt(count);
  const isList = cells.length === 1 || cells.length === count;
  return SIDES.includes(side) && (isList || cells.every((row) => row.length === side));
}

/** The tiles of a square that has each of them once. */
function boardIn(cells: Cells): number[] | undefined {
  if (!isSquare(cells)) return;
  const entries = entriesIn(cells);
  const tiles = entries.map((entry = NaN) => (entry === entries.length ? BLANK : entry));
  return tiles.every((_, tile) => tiles.includes(tile)) ? tiles : undefined;
}

/** Whether these count up from the first, as the names of rows and columns do. */
function areNames(words: string[]): boolean {
  const names = words.map((word) => word.replace(/\.$/, '')).join(' ');
  return (
    words.length > 2 && ['0 1 2 3 4', '1 2 3 4 5', 'a b c d e'].some((all) => all.startsWith(names))
  );
}

const isSize = (words: string[]): boolean => /^(([3-5])( \2)?|9|16|25)$/.test(words.join(' '));

/** The lines as they are, and without the first if it may be a heading. */
function withoutHeading(lines: string[], isHeading: (words: string[]) => boolean): string[][] {
  return lines.length > 1 && isHeading(wordsOf(lines[0])) ? [lines, lines.slice(1)] : [lines];
}

/** Run together, each character is an entry: `867254301`, `867/254/301` or sixteen hex digits. */
function charactersOf(lines: string[]): Cells[] {
  const runs = lines.flatMap(wordsOf);
  const spaced = lines.map((line) =>
    lines.length > 1
      ? line.slice(0, lines.length) + line.slice(lines.length).trim()
      : line.replace(/^\s*["']?|["']?\s*$/g, ''),
  );
  return [runs, spaced].map((rows) => rows.map((row) => [...row]));
}

function readingsOf(lines: string[]): Cells[] {
  const rows = rowsOf(lines);
  const cells = rows.map(wordsOf);
  const hasNames = areNames(cells.map(([first = '']) => first));
  return [
    cells,
    ...charactersOf(lines),
    withEmptyCell(rows),
    ...(hasNames ? [cells.map((row) => row.slice(1))] : []),
  ];
}

/** A mark may be the gap or mere punctuation, and only the count of entries tells which. */
function respellingsOf(lines: string[]): string[][] {
  const isList = lines.length > 2 && lines.every((line) => BULLET.test(line));
  const unstopped = lines.map((line) =>
    (isList ? line.replace(BULLET, '') : line).replace(FULL_STOP, ''),
  );
  return [lines, unstopped, unstopped.map((line) => line.replace(JOINING_MARK, ' '))];
}

const allReadingsOf = (passage: string[]): Cells[] =>
  withoutHeading(passage, (words) => isSize(words) || areNames(words))
    .flatMap(respellingsOf)
    .flatMap(readingsOf);

/** The entries of a text that shows no board, or why it has none that can be counted. */
function faultIn(text: string): Parsed<number[]> {
  const [lines] = passagesOf(text);
  const plain = withoutHeading(lines, isSize)
    .flatMap(respellingsOf)
    .map((respelt) => rowsOf(respelt).map(wordsOf));
  const [, unstopped] = plain;
  const words = unstopped.flat();
  const isRun = words.length <= 4 && words.some((word) => word.length > 2);
  const asTyped = isRun ? words.map((run) => [...run]) : unstopped;
  const cells = plain.find(isSquare) ?? plain.find((rows) => shortRowOf(rows) >= 0) ?? asTyped;

  const entries = entriesIn(cells);
  const stranger =
    cells.flat()[entries.indexOf(undefined)] ?? (!isSquare(cells) && strangerIn(text));
  if (stranger)
    return { problem: `“${stranger.slice(0, 12)}” is neither a tile number nor a blank.` };
  const short = shortRowOf(cells);
  if (short >= 0)
    return {
      problem: `Row ${short + 1} is one short. If the gap is in it, mark its place with _ or 0.`,
    };
  if (isSquare(cells) || !SIDES.includes(Math.sqrt(entries.length)))
    return { value: entries as number[] };
  const lengths = [...new Set(cells.map((row) => row.length))].join(' and ');
  return { problem: `That is not square: it has ${cells.length} rows of ${lengths}.` };
}

const boardsIn = (text: string): number[][] =>
  passagesOf(text).flatMap((passage) =>
    allReadingsOf(passage)
      .map(boardIn)
      .filter((board) => board !== undefined)
      .slice(0, 1),
  );

/** The entries that a text shows, row by row. They may still be too few, or repeat a tile. */
export function entriesOf(text: string): Parsed<number[]> {
  const boards = boardsIn(text);
  if (boards.length === 0) return faultIn(text);
  // A goal must not be read in the place of a puzzle that has a fault.
  const [start] = text.split(GOAL_LABEL);
  if (digitsIn(start) >= 7 && boardsIn(start).length === 0) return faultIn(start);
  // A post often shows the goal beside the puzzle.
  const puzzles = boards.filter((tiles) => tiles.some((tile, cell) => tile && tile !== cell + 1));
  return new Set(puzzles.map(String)).size > 1
    ? { problem: 'This has more than one board. Leave only the one to solve.' }
    : { value: puzzles[0] ?? boards[0] };
}
