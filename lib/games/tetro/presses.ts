// How few key presses steer a piece to its place, against how many were made.
import { type Kind, kicked, type Tetromino, tetromino } from './tetrominoes';
import { cellsOf, emptyWell, type Piece, slid } from './well';

/**
 * A held key's repeats are actions of their own, so that they are not taken for presses. A round that
 * was recorded in this way opens with its own start, as older rounds have every repeat as a press.
 */
export const REPEATS = { left: 'leftRepeat', right: 'rightRepeat' } as const;
export const COUNTED_START = 'startCounted';
export const COUNTING_ACTIONS = [REPEATS.left, REPEATS.right, COUNTED_START] as const;

export const isStart = (action: unknown): boolean => action === 'start' || action === COUNTED_START;

export const isPress = (action: unknown): boolean =>
  ['left', 'right', 'turn', 'turnBack', 'halfTurn'].includes(action as string);

const OPEN_WELL = emptyWell(8);

/** A piece's columns and shape, whatever its height. */
function outlineOf(piece: Piece): string {
  const cells = cellsOf(piece);
  const top = Math.min(...cells.map(([, y]) => y));
  return cells
    .map(([x, y]) => `${x},${y - top}`)
    .sort()
    .join(' ');
}

/** The fewest presses that bring a piece over a place, where a key that is held to the wall is one. */
export function fewestPresses(placed: Piece, hasHalfTurn: boolean): number {
  const wanted = outlineOf(placed);
  const reached = [{ piece: { ...tetromino(placed.kind as Kind), y: 2 } as Tetromino, presses: 0 }];
  const seen = new Set<string>();
  for (const { piece, presses } of reached) {
    if (outlineOf(piece) === wanted) return presses;
    const shifted = [-1, 1].flatMap((across) =>
      [1, Infinity].map((cells) => slid(OPEN_WELL, piece, across, 0, cells)),
    );
    const turned = ([1, -1, 2] as const)
      .slice(0, hasHalfTurn ? 3 : 2)
      .map((way) => kicked(OPEN_WELL, piece, way)!.piece);
    for (const next of [...shifted, ...turned]) {
      const key = `${next.x} ${next.turns}`;
      if (!seen.has(key)) reached.push({ piece: next, presses: presses + 1 });
      seen.add(key);
    }
  }
  throw new Error('A piece can be brought over every place.');
}
