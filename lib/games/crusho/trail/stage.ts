import { type Colour, COLOURS } from '../board';
import type { Board, Piece } from './pieces';

/** A stage as its author writes it. All of its frost and crates are goals too. See docs/trail.md. */
export interface Stage {
  name: string;
  /** Its idea, in one short line. */
  tip: string;
  /** It teaches something new, so its first move is pointed out. */
  lesson?: true;
  /** The initials of the colours that fall. */
  colours: string;
  collect?: Partial<Record<Colour, number>>;
  moves: number;
  /** Decides the candies that the picture leaves open, and all that fall later. */
  seed: number;
  /** A square of the marks below, with spaces between them. */
  picture: string;
}

const CANDY: Piece = { kind: 'candy' };
const CRATE: Piece = { kind: 'crate' };

/** What each mark of a picture puts in its cell, over how many layers of frost. */
const MARKS: Record<string, readonly [Piece, frost?: number]> = {
  '.': [CANDY],
  '1': [CANDY, 1],
  '2': [CANDY, 2],
  '#': [CRATE],
  '%': [CRATE, 1],
  _: [{ kind: 'none' }],
  '-': [{ kind: 'rocket', upright: false }],
  '|': [{ kind: 'rocket', upright: true }],
  '*': [{ kind: 'bomb' }],
  '@': [{ kind: 'rainbow' }],
  ...Object.fromEntries(COLOURS.map((colour) => [colour[0], [{ kind: 'candy', colour }]])),
};

export function readPicture(picture: string): { board: Board; frost: number[] } {
  const rows = picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const cells = rows.flatMap((marks, row) => {
    if (marks.length !== rows.length)
      throw new Error(
        `Row ${row + 1} has ${marks.length} marks, in a picture of ${rows.length} rows.`,
      );
    return marks.map((mark) => {
      if (!MARKS[mark]) throw new Error(`Row ${row + 1} has the unknown mark “${mark}”.`);
      return MARKS[mark];
    });
  });
  return { board: cells.map(([piece]) => piece), frost: cells.map(([, layers = 0]) => layers) };
}
