// A Tetro puzzle, and how an address writes it.
import type { Parsed } from '@/lib/engine/parsed';
import { numberIn, type PuzzleText, rowsIn } from '@/lib/engine/puzzle';
import { type Kind, KINDS } from '../tetrominoes';
import { type Well, WIDTH } from '../well';
import { CLEAR, type Goal, MOST_OF_GOAL } from './goals';

export const EMPTY = '_';
export const MOST_PIECES = 12;
export const MOST_ROWS = 20;

export interface TetroPuzzle {
  /** Rows from the top. A block is the letter of the piece that it looks like, or `X`. */
  board: readonly string[];
  pieces: readonly Kind[];
  goal: Goal;
  hold: boolean;
  /** For a puzzle of one piece: the most key presses that may steer it. */
  keys?: number;
}

function readBoard(text: string): Parsed<string[]> {
  const all = rowsIn(text.toUpperCase().replaceAll('.', EMPTY));
  const isEmpty = (row: string): boolean => row === EMPTY.repeat(WIDTH);
  const uneven = all.findIndex((row) => row.length !== WIDTH);
  if (uneven >= 0) return { problem: `Row ${uneven + 1} of its board must have ${WIDTH} cells.` };
  if (/[^_XIJLOSTZ]/.test(all.join('')))
    return { problem: 'Its board must have X for a block and _ for an empty cell.' };
  const rows = all.slice(all.every(isEmpty) ? all.length : all.findIndex((row) => !isEmpty(row)));
  if (rows.length > MOST_ROWS) return { problem: `Its board has more than ${MOST_ROWS} rows.` };
  if (rows.some(isEmpty)) return { problem: 'Its board has an empty row under a block.' };
  if (rows.some((row) => !row.includes(EMPTY))) return { problem: 'Its board has a full row.' };
  return { value: rows };
}

function readGoal(text: string): Goal | undefined {
  if (text === 'clear') return CLEAR;
  const [, kind, number] = /^(rows|tspin|flat|b2b)-(.*)$/.exec(text) ?? [];
  const count = kind && numberIn(number, 1, MOST_OF_GOAL[kind as keyof typeof MOST_OF_GOAL]);
  return count ? { kind: kind as Goal['kind'], count } : undefined;
}

export const TEXT: PuzzleText<TetroPuzzle> = {
  names: ['board', 'pieces', 'goal', 'hold', 'keys'],
  example: { board: ['XXXXXX____'], pieces: ['I'], goal: CLEAR, hold: true },

  read(params) {
    const word = (name: string): string | undefined => params.get(name)?.trim().toLowerCase();
    const board = readBoard(params.get('board')!);
    if ('problem' in board) return board;
    const pieces = [...(word('pieces') ?? '').toUpperCase().replace(/[\s,]/g, '')] as Kind[];
    if (pieces.length > MOST_PIECES) return { problem: `It has more than ${MOST_PIECES} pieces.` };
    if (pieces.length === 0 || !pieces.every((kind) => KINDS.includes(kind)))
      return { problem: `Its pieces must be letters from ${KINDS.join('')}.` };
    const goal = readGoal(word('goal') ?? 'clear');
    if (!goal) return { problem: 'Its goal must be one such as clear, rows-4 or tspin-2.' };
    const hold = word('hold') ?? 'yes';
    if (hold !== 'yes' && hold !== 'no') return { problem: 'Its hold must be “yes” or “no”.' };
    const puzzle = { board: board.value, pieces, goal, hold: hold === 'yes' };
    if (!params.has('keys')) return { value: puzzle };
    const keys = numberIn(params.get('keys'), 1, 9);
    return keys && pieces.length === 1
      ? { value: { ...puzzle, keys } }
      : { problem: 'Its keys must be from 1 to 9, for one piece.' };
  },

  write({ board, pieces, goal, hold, keys }) {
    const goalText = goal.kind === 'clear' ? 'clear' : `${goal.kind}-${goal.count}`;
    return `board=${board.join('/')}&pieces=${pieces.join('')}&goal=${goalText}${hold ? '' : '&hold=no'}${keys ? `&keys=${keys}` : ''}`;
  },
};

/** The rows of a well from its highest block down, as a puzzle has them. */
export function boardOf(well: Well): string[] {
  const markOf = (cell: string | null): string =>
    cell === null ? EMPTY : cell.length === 1 ? cell : 'X';
  const rows = well.filter((row) => row.some(Boolean)).map((row) => row.map(markOf).join(''));
  // In the first level full rows stay, and nothing under one matters.
  const full = rows.findIndex((row) => !row.includes(EMPTY));
  return full < 0 ? rows : rows.slice(0, full);
}
