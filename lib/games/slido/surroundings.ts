// Takes away what stands around a posted position: comments, borders, labels and program text.

export const GAP_WORD = /^(none|null|nil|nan|na|blank|empty|gap|space|hole|undefined|xx)$/;

const COMMENT = /\/\*[^]*?\*\/| *(?:#|\/\/|--|%) *(?:\d\S* +)?(?=[a-f]*[^\P{L}a-fx])\p{L}{2}.*/gu;
/** Several words in brackets, such as `(gap in the middle)`. */
const REMARK = / *\(\p{L}{2,}( \p{L}+)+\)/gu;
/** Beside a sentence, these are a part of it and not the gap. */
const SENTENCE_ENDS =
  /^\s*(?:[-–—]|gap|blank|empty|space|hole)\s|\s(?:[-–—]|gap|blank|empty|space|hole)\s*$/g;
/** Where a goal follows a puzzle. */
export const GOAL_LABEL = /"?\b(?:goal|target|to)\b/i;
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
/** A position has one gap, so a mark that stands at both ends of a row is a border. */
const FRAMED_ROW = /^[^\S\n]*([^\p{L}\d\s,;"'`]).*[\da-f].*\1[^\S\n]*$/gmu;
/** A size or the names of the columns, and 25 entries. */
const MOST_LINES = 26;
/** Lines with numbers that may come before the board. It bounds the work for a long text. */
const MOST_BEFORE = 8;

interface Line {
  /** Its numbers, with whatever divides them. */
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
    .replace(/[\u2500-\u257f¦‖]/g, '|')
    .replace(/\*\*(\d+)\*\*/g, '$1')
    .replace(/\r\n?|[\u0085\u2028\u2029]|\\n(?!\p{L})/gu, '\n')
    .replace(FRAMED_ROW, (row, mark: string) => row.replaceAll(mark, '|'))
    .replace(/(?<=\S) +(?=row \d:)/g, '\n')
    .replace(/#?\bn\/a\b/g, 'na')
    .replace(SPREADSHEET_ERROR, '$1')
    .replace(COMMENT, '')
    .replace(REMARK, '')
    .replace(new RegExp(GOAL_LABEL, 'g'), '\n$&')
    .replace(SIZE, '');
}

const isProse = (word = ''): boolean => !GAP_WORD.test(word) && !HEX_DIGITS.test(word);
export const digitsIn = (text: string): number => text.replace(/\D/g, '').length;

/** Of the stretches between a line's words, the one with the most digits is its part of the board. */
function lineOf(text: string): Line {
  const stretches = text
    .replace(PROSE, (found, word?: string) => (isProse(word) ? '\n' : found))
    .split('\n');
  if (stretches.length === 1) return { text, isBare: true };
  const best = stretches.reduce((most, next) => (digitsIn(next) >= digitsIn(most) ? next : most));
  // After a colon a row starts afresh. Spaces beside words show nothing about an empty cell.
  const isLabelled = /[:=]\s*$/.test(text.slice(0, text.lastIndexOf(best))) && text.endsWith(best);
  const row = isLabelled ? best : best.replace(SENTENCE_ENDS, '');
  return { text: digitsIn(best) > 1 ? row.trim() : '', isBare: false };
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
