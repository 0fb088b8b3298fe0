import { type Direction, neighbour, sizeOf } from '@/lib/engine/grid';
import type { Board, Colour, Swap } from '@/lib/games/crusho/board';
import type { CrushoAction, CrushoEvent, CrushoState } from '@/lib/games/crusho/rules';
import type { Change } from '@/lib/session/shown';

/** How one cell's candy is moving. `Candy.module.css` gives each kind its keyframes and timing. */
export interface Motion {
  kind?: 'swap' | 'fall' | 'appear' | 'spring' | 'held';
  /** Where it starts from, or is pushed to, in cells. */
  x?: number;
  y?: number;
  /** The share of that way at which a spring starts. */
  from?: number;
  /** The candy that is fading out of this cell. */
  leaving?: Colour;
}

/** What the player's hand is doing to two candies, or last did: let go, made a swap or tried a wrong one. */
export interface Gesture extends Swap {
  kind: 'held' | 'dropped' | 'swap' | 'spring';
  /** How much of the way to its neighbour the candy has been dragged. */
  share: number;
}

export const VECTORS: Record<Direction, readonly [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** Two neighbours moving alike, each `reach` of the way toward the other. */
function pair(size: number, { cell, direction }: Swap, reach: number, motion: Motion): Motion[] {
  const [x, y] = VECTORS[direction].map((part) => part * reach);
  const motions: Motion[] = [];
  motions[cell] = { ...motion, x, y };
  const other = neighbour(cell, direction, size);
  if (other !== null) motions[other] = { ...motion, x: -x, y: -y };
  return motions;
}

/** The motions, by cell, that lead from the board before a change to this one. */
export function motionsOf(
  board: Board,
  change: Change<CrushoState, CrushoAction, CrushoEvent> | null,
  gesture: Gesture | null,
): Motion[] {
  const size = sizeOf(board);
  if (gesture?.kind === 'held') return pair(size, gesture, gesture.share, { kind: 'held' });
  if (gesture?.kind === 'dropped') return pair(size, gesture, gesture.share, { kind: 'swap' });
  if (gesture?.kind === 'spring') {
    const reach = Math.max(0.6, gesture.share);
    return pair(size, gesture, reach, { kind: 'spring', from: gesture.share / reach });
  }
  if (!change?.events.length) return [];

  const {
    from,
    events: [event],
  } = change;
  if (event.kind === 'shuffled') return from.board.map((leaving) => ({ kind: 'appear', leaving }));
  if (event.kind === 'swapped')
    return pair(size, event, 1 - (gesture?.share ?? 0), { kind: 'swap' });
  return event.falls.map((fall, cell) =>
    fall === 0
      ? {}
      : {
          kind: 'fall',
          y: -fall,
          leaving: event.cells.includes(cell) ? from.board[cell] : undefined,
        },
  );
}
