import { neighbour, sizeOf } from '@/lib/engine/grid';

import type { Hint } from '@/lib/games/crusho/hints';
import { cellName } from '@/lib/games/crusho/names';
import type { CrushoEvent, CrushoState } from '@/lib/games/crusho/rules';

export function describeHint({ cell, direction }: Hint, candy: string, size: number): string {
  return `Try ${cellName(cell, size)} ${candy}: move it ${direction}.`;
}

/** The latest change in words. A cascade that runs by itself is described once, at its end. */
export function describeChange(
  { board, gained, score }: CrushoState,
  event: CrushoEvent | undefined,
  stepwise: boolean,
): string {
  if (!event) return `The score is now ${score}.`;
  const total = `Crushed ${gained} candies, for ${score} in all.`;
  if (event.kind === 'shuffled') return `${total} No moves were left, so the board was reshuffled.`;
  if (event.kind === 'crushed' && !event.more) return total;
  if (!stepwise) return 'Crushing…';
  if (event.kind === 'crushed') return `${total} Another line is ready.`;

  const size = sizeOf(board);
  const other = neighbour(event.cell, event.direction, size)!;
  return `Swapped ${cellName(event.cell, size)} and ${cellName(other, size)}. ${event.ready} candies are ready to crush.`;
}
