import { columnOf, rowOf, sizeOf } from '@/lib/engine/grid';
import { type Colour, COLOURS } from '../board';
import { type Board, isSpecial, type Piece, type Special } from './pieces';

/** One special going off. */
export interface Blast {
  kind: Special;
  from: number;
  /** All that it covers, in reading order. */
  cells: readonly number[];
  /** Its link of the chain: 1 if a line or a swap set it off, 2 if such a blast did, and so on. */
  wave: number;
  colour?: Colour;
  upright?: boolean;
}

export interface Strike {
  blasts: Blast[];
  /** Each cell that is struck, with the first wave to reach it. Lines and swapped pairs are wave 0. */
  struck: Map<number, number>;
}

function cellsWhere(board: Board, test: (piece: Piece, cell: number) => boolean): number[] {
  const cells: number[] = [];
  board.forEach((piece, cell) => test(piece, cell) && cells.push(cell));
  return cells;
}

/** The cells within so many columns and rows of one. A blast crosses the gaps in a board. */
function area(board: Board, from: number, columns: number, rows: number): number[] {
  const size = sizeOf(board);
  const [column, row] = [columnOf(from, size), rowOf(from, size)];
  const cells: number[] = [];
  for (let y = Math.max(0, row - rows); y < size && y <= row + rows; y++) {
    for (let x = Math.max(0, column - columns); x < size && x <= column + columns; x++)
      cells.push(y * size + x);
  }
  return cells;
}

function rocket(board: Board, from: number, { colour, upright }: Piece, wave: number): Blast {
  const cells = upright ? area(board, from, 0, Infinity) : area(board, from, Infinity, 0);
  return { kind: 'rocket', from, cells, wave, colour, upright };
}

function bomb(board: Board, from: number, { colour }: Piece, wave: number, reach = 1): Blast {
  return { kind: 'bomb', from, cells: area(board, from, reach, reach), wave, colour };
}

/** With no colour, it takes the whole board. */
function rainbow(board: Board, from: number, colour: Colour | undefined, wave: number): Blast {
  const cells = cellsWhere(board, (piece) => !colour || piece.colour === colour);
  return { kind: 'rainbow', from, cells, wave, colour };
}

function commonestColour(board: Board, struck: Strike['struck']): Colour {
  const counts = COLOURS.map(
    (colour) =>
      cellsWhere(board, (piece, cell) => piece.colour === colour && !struck.has(cell)).length,
  );
  return COLOURS[counts.indexOf(Math.max(...counts))];
}

/** Sets off every special that is struck and not yet spent, and those that it strikes in turn. */
function chain(board: Board, { blasts, struck }: Strike, spent: readonly number[] = []): Strike {
  function land({ cells, wave }: Blast): void {
    for (const cell of cells)
      if (board[cell].kind !== 'none' && !struck.has(cell)) struck.set(cell, wave);
  }
  blasts.forEach(land);
  // A map is walked in the order of its entries, those that are added meanwhile too.
  struck.forEach((wave, cell) => {
    const piece = board[cell];
    if (!isSpecial(piece) || spent.includes(cell)) return;
    const blast =
      piece.kind === 'rainbow'
        ? rainbow(board, cell, commonestColour(board, struck), wave + 1)
        : (piece.kind === 'bomb' ? bomb : rocket)(board, cell, piece, wave + 1);
    blasts.push(blast);
    land(blast);
  });
  return { blasts, struck };
}

export function strikeOfLines(board: Board, lines: readonly (readonly number[])[]): Strike {
  const struck = new Map<number, number>();
  for (const line of lines) for (const cell of line) struck.set(cell, 0);
  return chain(board, { blasts: [], struck });
}

/** A rainbow takes its partner's colour, and first makes each such candy a special like its partner. */
function strikeOfRainbow(board: Board, from: number, partner: number): Strike {
  const { kind, colour } = board[partner];
  const armed = board.map((piece, cell) =>
    colour && piece.colour === colour && piece.kind === 'candy'
      ? { kind, colour, upright: cell % 2 === 1 }
      : piece,
  );
  const struck = new Map([[from, 0]]);
  const blasts = [rainbow(board, from, colour, 1)];
  return chain(armed, { blasts, struck }, kind === 'rainbow' ? [from, partner] : [from]);
}

/** Two pieces that go off together. The blast is centred on the first, which is the one that was moved. */
export function strikeOfPair(board: Board, [moved, other]: readonly number[]): Strike {
  if (board[moved].kind === 'rainbow') return strikeOfRainbow(board, moved, other);
  if (board[other].kind === 'rainbow') return strikeOfRainbow(board, other, moved);
  const piece = board[moved];
  const bombs = [moved, other].filter((cell) => board[cell].kind === 'bomb').length;
  // Two rockets make a cross, and a bomb makes it three cells wide.
  const arms = (upright: boolean): Blast[] =>
    area(board, moved, upright ? bombs : 0, upright ? 0 : bombs).map((from) =>
      rocket(board, from, { ...piece, upright }, 1),
    );
  const blasts = bombs === 2 ? [bomb(board, moved, piece, 1, 2)] : [...arms(false), ...arms(true)];
  const struck = new Map([moved, other].map((cell) => [cell, 0]));
  return chain(board, { blasts, struck }, [moved, other]);
}
