// Between a board with its pieces and a fumen, which is how falling-block players pass positions around.
import { decoder, encoder, Field, type Page } from 'tetris-fumen';
import type { Parsed } from '@/lib/engine/parsed';

export const FUMEN_ROWS = 23;
const LONGEST_TEXT = 16_000;
const FUMEN = /[vmd]11[05]@[\w+/?]+/;
/** A quiz's comment has the held piece, the one in play and those to come. */
const QUIZ = /^#Q=\[(\w?)\]\((\w?)\)(\w*)/;

/** Rows from the top, parted by slashes, and the pieces' letters in their order. */
export interface Position {
  board: string;
  pieces: string;
}

function piecesOf(pages: readonly Page[]): string {
  const comment = pages[0].comment.replace(/\s/g, '');
  const [, held, first, rest] = QUIZ.exec(comment) ?? [];
  if (rest !== undefined) return first + held + rest;
  if (/^[IJLOSTZ]+$/.test(comment)) return comment;
  return pages.map(({ operation, flags }) => (flags.lock && operation?.type) || '').join('');
}

/** Reads the first page of a fumen, bare or inside any address. */
export function readFumen(text: string): Parsed<Position> {
  if (text.length > LONGEST_TEXT) return { problem: 'That is longer than 16,000 characters.' };
  const unescaped = text
    .replace(/%(40|2B|2F|3F)/gi, (escape) => decodeURIComponent(escape))
    .replace(/\s*\n\s*/g, '');
  const [fumen] = FUMEN.exec(unescaped) ?? [];
  if (!fumen) return { problem: 'That has no fumen. One starts with v115@.' };
  try {
    const pages = decoder.decode(fumen);
    const board = pages[0].field.str({ garbage: false, separator: '/' });
    return { value: { board, pieces: piecesOf(pages) } };
  } catch {
    return { problem: 'That fumen is cut short or damaged.' };
  }
}

export function writeFumen({ board, pieces }: Position): string {
  const comment = pieces && `#Q=[](${pieces[0]})${pieces.slice(1)}`;
  return encoder.encode([{ field: Field.create(board.replaceAll('/', '')), comment }]);
}
