// Takes away what stands around a posted position: comments, borders, labels and program text.

export const GAP_WORD = /^(none|null|nil|nan|na|blank|empty|gap|space|hole|undefined|xx)$/;

const COMMENT = /\/\*[^]*?\*\/|(?:#|\/\/|--|%) *(?:\d\S* +)?(?=[a-f]*[^\P{L}a-fx])\p{L}{2}.*/gu;
/** Such as `#REF!`, which is a cell and not a comment. */
const SPREADSHEET_ERROR = /#([a-z]+)(\/0)?[!?]/g;
/** No position has a tile twice, so this can only be its size. */
const SIZE = /\b([3-5]) ?[x×] ?\1\b/g;
/** A word with the numbers that belong to it, as in `tiles[3][3]`, or the mark that ends a label. */
const PROSE =
  /(?:\(\d+ |\d+-)?([\p{L}\d_]*\p{L}\p{M}*\p{L}[\p{L}\p{M}\d_]*)(?:\[\d*\])*|\p{L}(?=[([])|:(?!\d)|=/gu;
const HEX_DIGITS = /^[\da-fx_]+$/;
/** One or two marks alone may be the gap, in a position that has an entry on each line. */
const BORDER = /^(\s*[^\p{L}\d\s,'"]){3,}\s*$|^[\s,;|()[\]{}]+$/u;
/** A size or the names of the columns, and 25 entries. */
const MOST_LINES = 26;
/** Lines with numbers that may come before the board. It bounds the work for a long text. */
const MOST_BEFORE = 8;

interface Line {
  /** Its numbers, in the columns where they stood. */
  text: string;
  /** It held nothing else. */
  isBare: boolean;
}

function plainly(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cf}\ufe0f\u20e3]/gu, '')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[、،]/g, ',')
    .replace(/[\u2502\u2503\u2551¦]/g, '|')
    .replace(/\*\*(\d+)\*\*/g, '$1')
    .replace(/\r\n?|[\u0085\u2028\u2029]|\\n(?!\p{L})/gu, '\n')
    .replace(/(?<=\S) +(?=row \d:)/g, '\n')
    .replace(/#?\bn\/a\b/g, 'na')
    .replace(SPREADSHEET_ERROR, '$1')
    .replace(COMMENT, '')
    .replace(SIZE, '');
}

const isProse = (word = ''): boolean => !GAP_WORD.test(word) && !HEX_DIGITS.test(word);
const digitsIn = (text: string): number => text.replace(/\D/g, '').length;

/** Of the stretches between a line's words, the one with the most digits is its part of the board. */
function lineOf(text: string): Line {
  const stretches = text
    .replace(PROSE, (found, word?: string) => (isProse(word) ? '\n' : found))
    .split('\n');
  if (stretches.length === 1) return { text, isBare: true };
  const best = stretches.reduce((most, next) => (digitsIn(next) >= digitsIn(most) ? next : most));
  const indent = ' '.repeat(text.lastIndexOf(best));
  return { text: digitsIn(best) > 1 ? indent + best : '', isBare: false };
}

/**
 * Each run of lines that may be the board, the longest first. A run never stops beside a line of
 * bare numbers, as a part of a larger board could then be taken for a small one.
 */
export function passagesOf(text: string): string[][] {
  const lines = plainly(text)
    .split('\n')
    .filter((line) => !line.trim() || !BORDER.test(line))
    .map((line) => (line.trim() ? lineOf(line) : { text: '', isBare: false }));
  const filled = lines.flatMap((line, place) => (line.text ? place : []));
  const isEdge = (place: number): boolean => !lines[place - 1]?.isBare || !lines[place]?.isBare;
  const textsAt = (places: number[]): string[] => places.map((place) => lines[place].text);

  const parts = filled
    .slice(0, MOST_BEFORE + 1)
    .flatMap((first, from) =>
      filled
        .slice(from, from + MOST_LINES)
        .flatMap((last, more) =>
          isEdge(first) && isEdge(last + 1) ? [filled.slice(from, from + more + 1)] : [],
        ),
    );
  return [filled, ...parts.sort((a, b) => b.length - a.length)].map(textsAt);
}

/** A word that stands where a tile should: among the numbers of a line, or in a text with none. */
export function strangerIn(text: string): string | undefined {
  const plain = plainly(text);
  const tails = /\d/.test(plain)
    ? (plain.match(/(\d[ \t,;|]|\p{L}+"?[,;|\t] ?"?\d)[^:=\n]*$/gmu) ?? [])
    : [plain];
  return [...tails.join('\n').matchAll(PROSE)].find(([, word]) => word && isProse(word))?.[1];
}
