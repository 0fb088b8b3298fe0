// Cuts the rows of a posted position into cells, and finds a gap that is written as nothing.

const WORD = /[^\s,;/\\|&()[\]{}<>"'`“”‘’]+/gu;
const DIVIDER = /[,;|&\t]/g;
const ROW_ENDS = [/[\])}][\s,;]*(?=[[({])/, /\//, /;/, /\|/];

export const wordsOf = (line: string): string[] => line.match(WORD) ?? [];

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

/** What stands before each word of a line, and after the last. */
const spacesOf = (line: string): string[] => line.split(WORD);
const dividersIn = (space: string): number => space.match(DIVIDER)?.length ?? 0;

/** The places in a short row where an empty cell is drawn: a divider more than the full rows have, or two characters more. */
function emptyPlacesIn(short: string, full: string[]): number[] {
  const isDivided = dividersIn(spacesOf(full[0])[1]) > 0;
  const widthsOf = (line: string): number[] =>
    spacesOf(line).map((space) => (isDivided ? dividersIn(space) : space.length));
  const widths = widthsOf(short);
  return widths.flatMap((width, place) => {
    const [from, to] = place === 0 ? [0, 1] : place === widths.length - 1 ? [-1] : [1, -1];
    const usual = Math.max(...full.flatMap((row) => widthsOf(row).slice(from, to)));
    return width >= usual + (isDivided ? 1 : 2) ? place : [];
  });
}

/** The places in a list on one line where two dividers meet, or where one starts or ends it. */
function emptyPlacesInList(line: string): number[] {
  const spaces = spacesOf(line.replace(/^\s*\|(.*)\|\s*$/, '$1'));
  if (!spaces.slice(1, -1).every(dividersIn)) return [];
  return spaces.flatMap((space, place) =>
    dividersIn(space) > (place === 0 || place === spaces.length - 1 ? 0 : 1) ? place : [],
  );
}

/** The one row of a square that has a cell too few, or -1. */
export function shortRowOf(cells: string[][]): number {
  const isOneShort =
    cells.length > 2 && cells.filter((row) => row.length !== cells.length).length === 1;
  return isOneShort ? cells.findIndex((row) => row.length === cells.length - 1) : -1;
}

/** The cells of rows, with an empty one marked if it is drawn in exactly one place. It is never guessed. */
export function withEmptyCell(rows: string[]): string[][] {
  const cells = rows.map(wordsOf);
  const short = rows.length === 1 ? 0 : shortRowOf(cells);
  if (short < 0) return cells;
  const places =
    rows.length === 1
      ? emptyPlacesInList(rows[0])
      : emptyPlacesIn(rows[short], rows.toSpliced(short, 1));
  return places.length === 1 ? cells.with(short, cells[short].toSpliced(places[0], 0, '_')) : cells;
}
