// Reads a list of phrases and clues as people have it. docs/making.md says what it takes.
import { charactersOf } from '@/lib/engine/names';
import type { Parsed } from '@/lib/engine/parsed';
import { type Row, rowsOf } from './rows';
import { LONGEST_CLUE, LONGEST_PHRASE, MOST_PHRASES } from './rules';

export const LONGEST_LIST = 20_000;
export const LIST_TOO_LONG = 'A list can have at most 20,000 characters.';

export interface Listed {
  phrase: string;
  clue: string;
}

/** What follows a dash or a comma: a clue, more of the phrase, or further phrases. */
export type Ending = 'clue' | 'phrase' | 'list';

/** What was assumed in reading a list, for the maker to check. */
interface Assumed {
  /** The line that was taken for a heading. It is left out, with any above it. */
  heading?: number;
  /** The first line whose ending may or may not be a clue, and how all such lines were read. */
  doubt?: { line: number; ending: string; readAs: Ending };
}

const PHRASE_HEADING =
  /^((spelling |vocabulary )?words?|phrases?|terms?|answers?|spellings?|vocabulary|palabras?|frases?|mots?|wort|wörter|begriff|kelime(ler)?|слов[оа]|фраза|الكلمة|كلمة|शब्द|単語|言葉):?$/i;
const CLUE_HEADING =
  /^(clues?|hints?|definitions?|meanings?|questions?|translations?|pistas?|definición|indices?|hinweise?|tipps?|bedeutung|[iİ]pucu|anlam|подсказка|значение|تلميح|المعنى|संकेत|अर्थ|ヒント|意味):?$/i;

const NUMBERING = /^(\(?\p{Nd}{1,2}[.)、．](?!\p{Nd})\s*|[-–*•·●▪・]\s+|[•・])/u;
/** What may set a clue off in a typed list, and may as well be part of a phrase. */
const PAUSE = /^(.+?)(?: [-–—=] |: |, |[—：=])(.+)$/;

const isNumber = (cell: string): boolean => /^\p{Nd}*[.)]?$|^[-•]$/u.test(cell);

/** Keeps the columns that a heading names, or else all that hold more than numbering. */
function columnsOf(rows: Row[], heading: readonly string[] = []): Row[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const named = [PHRASE_HEADING, CLUE_HEADING].map((words) =>
    heading.findIndex((cell) => words.test(cell)),
  );
  const all = Array.from({ length: width }, (_, column) => column);
  const first = all.findIndex(
    (column) => !rows.every(({ cells }) => isNumber(cells[column] ?? '')),
  );
  const used = all
    .slice(Math.max(0, first))
    .filter((column) => rows.some(({ cells }) => cells[column]));
  const columns = named.includes(-1) ? used : named;
  return rows.map(({ line, cells }) => ({
    line,
    cells: columns.map((column) => cells[column] ?? ''),
  }));
}

function withoutNumbering(rows: Row[]): Row[] {
  const isCounted =
    rows.length > 1 && rows.every(({ cells }, place) => cells[0].startsWith(`${place + 1} `));
  const isNumbered = 2 * rows.filter(({ cells }) => NUMBERING.test(cells[0])).length > rows.length;
  if (!isCounted && !isNumbered) return rows;
  return rows.map(({ line, cells }) => ({
    line,
    cells: cells.with(0, cells[0].replace(isCounted ? /^\d+ / : NUMBERING, '')),
  }));
}

function problemWith({ line, cells: [phrase, clue = '', ...more] }: Row): string | undefined {
  if ((phrase + clue).includes('\ufffd'))
    return `Line ${line} has a letter that could not be read. Save the file as CSV UTF-8, or copy its cells here.`;
  if (more.some(Boolean))
    return `Line ${line} has more than two columns. Give a phrase and its clue.`;
  if (!phrase) return `Line ${line} has a clue and no phrase.`;
  if (!/\p{L}/u.test(phrase)) return `Line ${line} has no letter to hide.`;
  if (charactersOf(phrase).length > LONGEST_PHRASE)
    return `Line ${line}: a phrase can have at most ${LONGEST_PHRASE} characters. Put a semicolon before any clue.`;
  if (charactersOf(clue).length > LONGEST_CLUE)
    return `Line ${line}: a clue can have at most ${LONGEST_CLUE} characters.`;
}

/** A lone line of three or more words between commas is a list. Otherwise, if most lines have an ending, it is a clue. */
function likeliest(rows: readonly Row[], paused: readonly Row[]): Ending {
  if (rows.length === 1 && /^(\S+, ){2,}\S+$/.test(rows[0].cells[0])) return 'list';
  return paused.length > 1 && 2 * paused.length > rows.length ? 'clue' : 'phrase';
}

/** Reads the endings of a list of one column. */
function withPauses(rows: Row[], answer?: Ending): Pick<Assumed, 'doubt'> & { rows: Row[] } {
  const paused = rows.filter(({ cells }) => PAUSE.test(cells[0]));
  if (paused.length === 0 || rows[0].cells.length > 1) return { rows };
  const readAs = answer ?? likeliest(rows, paused);
  const partsOf = (text: string): string[] =>
    PAUSE.exec(text)
      ?.slice(1)
      .map((part) => part.trim().replace(/^"(.*)"$/, '$1')) ?? [text];
  const readings: Record<Ending, (text: string) => string[][]> = {
    clue: (text) => [partsOf(text)],
    phrase: (text) => [[text]],
    list: (text) => text.split(/, | [-–—] /).map((phrase) => [phrase.replace(/,$/, '')]),
  };
  return {
    doubt: { line: paused[0].line, ending: partsOf(paused[0].cells[0])[1], readAs },
    rows: rows.flatMap(({ line, cells }) =>
      readings[readAs](cells[0]).map((read) => ({ line, cells: read })),
    ),
  };
}

function isHeading({ cells }: Row): boolean {
  const parts = cells.length > 1 ? cells : cells[0].split(/, | [-–] /);
  return parts.some((cell) => PHRASE_HEADING.test(cell));
}

/** A heading is the first row, or else names both columns under a title. A lone row is never one. */
function headingAmong(rows: readonly Row[]): Row | undefined {
  const namesClue = ({ cells }: Row): boolean => cells.some((cell) => CLUE_HEADING.test(cell));
  return rows.slice(0, -1).find((row, place) => isHeading(row) && (place === 0 || namesClue(row)));
}

/**
 * The doubt is given even beside a problem, as its other answer may mend that.
 * @param endings The maker's answer to the doubt, if they have given one.
 */
export function readList(text: string, endings?: Ending): Parsed<Listed[]> & Assumed {
  if (text.length > LONGEST_LIST) return { problem: LIST_TOO_LONG };
  const all = rowsOf(text);
  if (all.length === 0) return { value: [] };
  const heading = headingAmong(all);
  const body = all.filter(({ line }) => line > (heading?.line ?? 0));
  const { rows, doubt } = withPauses(withoutNumbering(columnsOf(body, heading?.cells)), endings);

  const problem =
    rows.length > MOST_PHRASES
      ? `Line ${rows[MOST_PHRASES].line}: a puzzle can have at most ${MOST_PHRASES} phrases.`
      : rows.map(problemWith).find(Boolean);
  const value = rows.map(({ cells: [phrase, clue = ''] }) => ({ phrase, clue }));
  return { doubt, heading: heading?.line, ...(problem ? { problem } : { value }) };
}
