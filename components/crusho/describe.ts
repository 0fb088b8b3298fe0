import { neighbour, sizeOf } from '@/lib/engine/grid';
import { type Board, cellsInLines, hasLine } from '@/lib/games/crusho/board';
import type { Hint } from '@/lib/games/crusho/hints';
import { cellName } from '@/lib/games/crusho/names';
import type { CrushoAction, CrushoState } from '@/lib/games/crusho/rules';
import type { Change } from '@/lib/stores/session';

export function describeHint({ cell, direction }: Hint, board: Board): string {
  return `Try ${cellName(cell, sizeOf(board))} ${board[cell]}: move it ${direction}.`;
}

/** The latest step in words. A cascade that runs by itself is described once, at its end. */
export function describeChange(
  { board, gained, score }: CrushoState,
  change: Change<CrushoState, CrushoAction> | null,
  cascades: boolean,
): string | undefined {
  if (!change?.action) return change ? `The score is now ${score}.` : undefined;
  const { action } = change;
  const total = `Crushed ${gained} candies, for ${score} in all.`;
  if (action === 'shuffle') return `${total} No moves were left, so the board was reshuffled.`;
  if (cascades && hasLine(board)) return 'Crushing…';
  if (action === 'crush') return hasLine(board) ? `${total} Another line is ready.` : total;

  const size = sizeOf(board);
  const [from, to] = [action.cell, neighbour(action.cell, action.direction, size)!];
  return `Swapped ${cellName(from, size)} and ${cellName(to, size)}. ${cellsInLines(board).length} candies are ready to crush.`;
}
