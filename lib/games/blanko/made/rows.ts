// Parts a typed, pasted or saved list into rows and cells.
import Papa from 'papaparse';
import { tidyText } from '@/lib/engine/names';

export interface Row {
  /** Where it starts, counted from 1. */
  line: number;
  cells: string[];
}

/** A spreadsheet puts no space after its comma, and a sentence does. `1,000` is one number, and `;)` a wink. */
const DELIMITERS = { '\t': /\S *\t+ *\S/, ';': /;(?!-?\))/, '|': /\|/, ',': /,(?!\s|\d{3}\b)/ };
/** A word processor puts a tab after its own bullet or number. */
const BULLET = /^([•·●▪-]|\d+[.)])\t/gm;
/** An empty cell, or Markdown's fence or rule. */
const NO_CONTENT = /^(```\w*|:?-{3,}:?)?$/;

/** The mark that most lines have, and of equals the one that comes first. */
function delimiterOf(text: string): string {
  const unquoted = text.replace(BULLET, '').replace(/"[^"]*"/g, '""');
  const [commonest] = Object.entries(DELIMITERS)
    .map(([mark, pattern]) => ({
      mark,
      lines: unquoted.split('\n').filter((line) => pattern.test(line)).length,
      first: unquoted.indexOf(mark),
    }))
    .sort((a, b) => b.lines - a.lines || a.first - b.first);
  return commonest.lines > 0 ? commonest.mark : '\t';
}

/** Every row that has anything in it. */
export function rowsOf(list: string): Row[] {
  // Excel reads a first line such as `sep=;` as an instruction.
  const text = list
    .replace(/\r\n?/g, '\n')
    .replace(/^\ufeff?"?sep=.+/i, '')
    .replaceAll('；', ';');
  const options = { delimiter: delimiterOf(text), newline: '\n' } as const;
  const quoted = Papa.parse<string[]>(text, options);
  // Quotation marks that no spreadsheet would write are a phrase's own.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : quoted;

  let next = 1;
  return data
    .map((cells) => {
      const line = next;
      next += cells.join('').split('\n').length;
      return { line, cells: cells.map(tidyText) };
    })
    .filter(({ cells }) => !cells.every((cell) => NO_CONTENT.test(cell)));
}
