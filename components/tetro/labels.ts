import { covers, isFull, type Piece, type Well } from '@/lib/games/tetro/well';

export type Label = 'empty' | 'falling' | 'locked' | 'full';

export function labelOf(well: Well, piece: Piece | null, x: number, y: number): Label {
  if (piece && covers(piece, x, y)) return 'falling';
  if (!well[y][x]) return 'empty';
  return isFull(well[y]) ? 'full' : 'locked';
}
