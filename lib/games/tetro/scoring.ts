import type { Tetromino } from './tetrominoes';
import type { Cell, Well } from './well';

export type Spin = 'none' | 'mini' | 'full';

/** What one placement did. */
export interface Feat {
  rows: number;
  spin: Spin;
  /** It is four rows or a T-spin clear, and so was the clear before it. */
  backToBack: boolean;
  /** How many pieces in a row have cleared something just before this one, which also did. */
  run: number;
  emptied: boolean;
}

/** By the rows cleared. */
const POINTS: Record<Spin, readonly number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const FOR_EMPTYING = [0, 800, 1200, 1800, 2000];
const FOR_RUN = 50;

/** Clockwise from the top left, so that the two which a T points between start at its `turns`. */
// prettier-ignore
const CORNERS: readonly Cell[] = [[0, 0], [2, 0], [2, 2], [0, 2]];

/** @param kick Which of its kicks the piece's last move took, from 0, or null if that was no turn. */
export function spinOf(well: Well, piece: Tetromino, kick: number | null, rows: number): Spin {
  if (piece.kind !== 'T' || kick === null) return 'none';
  // A wall or the floor fills a corner too.
  const filled = CORNERS.map(([x, y]) => well[piece.y + y]?.[piece.x + x] !== null);
  if (filled.filter(Boolean).length < 3) return 'none';
  const hasFront = filled[piece.turns] && filled[(piece.turns + 1) % 4];
  return hasFront || kick === 4 || rows >= POINTS.mini.length ? 'full' : 'mini';
}

export function isDifficult({ rows, spin }: Pick<Feat, 'rows' | 'spin'>): boolean {
  return rows === 4 || (rows > 0 && spin !== 'none');
}

export function pointsFor({ rows, spin, backToBack, run, emptied }: Feat, speed: number): number {
  const clear = POINTS[spin][rows] * (backToBack ? 1.5 : 1);
  return (clear + (emptied ? FOR_EMPTYING[rows] : 0) + FOR_RUN * run) * speed;
}
