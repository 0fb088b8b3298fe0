// Cuts the rows of a posted position into cells, and finds a gap that is written as nothing.

const WORD = /[^\s,;/\\|&()[\]{}<>"'`“”‘’]+/gu;
const DIVIDER = /[,;|&\t]/g;
const ROW_ENDS = [/[\])}][\s,;]*(?=[[({])/, /\//, /;/, /\|/];

type Span = readonly [start: number, end: number];

export const wordsOf = (line: string): string[] => line.match(WORD) ?? [];

const spansOf = (line: string): Span[] =>
  [...line.matchAll(WORD)].map(({ index, 0: word }) => [index, index + word.length]);

/** How many dividers stand before each word. */
const dividersOf = (line: string): number[] =>
  spansOf(line).map(([start]) => line.slice(0, start).match(DIVIDER)?.length ?? 0);

/** One line may hold every row. A mark ends rows only if it cuts them alike, but for the gap. */
export function rowsOf(lines: string[]): string[] {
  if (lines.length !== 1) return lines;
  const cuts = ROW_ENDS.map((end) => lines[0].split(end).filter((row) => wordsOf(row).length > 0));
  const areAlike = (rows: string[]): boolean => {
    const [first, ...others] = rows.map((row) => wordsOf(row).length).sort((a, b) => a - b);
    const lack = others.length === others[0] - 1 ? 1 : 0;
    return others[0] > 1 && others[0] - first <= lack && new Set(others).size === 1;
  };
  return cuts.find(areAlike) ?? lines;
}

/** Rows that only spaces divide: the gap is the widest space, or the column that has no number. */
function gapAmongSpaces(short: string, full: string[]): number {
  const spans = spansOf(short);
  const others = full.map(spansOf);
  const isSnug = (row: Span[]): boolean =>
    row[0][0] === others[0][0][0] && row.slice(1).every(([start], at) => start === row[at][1] + 1);
  if (others.every(isSnug))
    return spans.findIndex(([start], at) => start > (at ? spans[at - 1][1] + 1 : others[0][0][0]));
  return spans.findIndex(([start], at) => others.every((row) => start >= row[at][1]));
}

/**
 * The cells of rows that are one short, with the empty one marked.
 * @param areStacked Each row had a line of its own, so spaces show its columns.
 */
export function withEmptyCell(rows: string[], areStacked: boolean): string[][] {
  const cells = rows.map(wordsOf);
  const marked = (row: number, place: number): string[][] =>
    cells.with(row, cells[row].toSpliced(place < 0 ? cells[row].length : place, 0, '_'));

  if (rows.length === 1) {
    const line = rows[0].replace(/^\s*\|(.*)\|\s*$/, '$1');
    const place = dividersOf(line).findIndex((count, at) => count > at);
    return place >= 0 || /[,;|\t][\s"'\])}]*$/.test(line) ? marked(0, place) : cells;
  }
  const short = cells.findIndex((row) => row.length === rows.length - 1);
  const full = rows.filter((_, row) => cells[row].length === rows.length);
  if (rows.length < 3 || short < 0 || full.length !== rows.length - 1) return cells;

  const usual = dividersOf(full[0]);
  if (usual[1] > usual[0])
    return marked(
      short,
      dividersOf(rows[short]).findIndex((count, at) => count > usual[at]),
    );
  return areStacked ? marked(short, gapAmongSpaces(rows[short], full)) : cells;
}
