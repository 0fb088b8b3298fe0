import { neighbour, VECTORS } from '@/lib/engine/grid';
import type { Swap } from '@/lib/games/crusho/board';

/** How one cell's candy is moving. `Candy.module.css` gives each kind its keyframes and timing. */
export interface Motion {
  kind?: 'swap' | 'fall' | 'appear' | 'spring' | 'held';
  /** Where it starts from, or is pushed to, in cells. */
  x?: number;
  y?: number;
  /** The share of that way at which a spring starts. */
  from?: number;
  /** The picture that is fading out of this cell, and how many links of a chain it waits for. */
  leaving?: number;
  wave?: number;
}

/** What the player's hand is doing to two candies, or last did: let go, made a swap or tried a wrong one. */
export interface Gesture extends Swap {
  kind: 'held' | 'dropped' | 'swap' | 'spring';
  /** How much of the way to its neighbour the candy has been dragged. */
  share: number;
}

/** What the rules said of a step, as far as it moves anything. */
export type Movement =
  | ({ kind: 'swapped' } & Swap)
  | {
      kind: 'crushed';
      cells: readonly number[];
      falls: readonly number[];
      waves?: readonly number[];
    }
  | { kind: 'shuffled' };

/** Two neighbours moving alike, each `reach` of the way toward the other. */
function pair(size: number, { cell, direction }: Swap, reach: number, motion: Motion): Motion[] {
  const [x, y] = VECTORS[direction].map((part) => part * reach);
  const motions: Motion[] = [];
  motions[cell] = { ...motion, x, y };
  const other = neighbour(cell, direction, size);
  if (other !== null) motions[other] = { ...motion, x: -x, y: -y };
  return motions;
}

/**
 * The motions, by cell, that lead to a board.
 * @param before The picture that each cell had before the movement.
 */
export function motionsOf(
  size: number,
  before: readonly (number | undefined)[],
  movement: Movement | undefined,
  gesture: Gesture | null,
): Motion[] {
  if (gesture?.kind === 'held') return pair(size, gesture, gesture.share, { kind: 'held' });
  if (gesture?.kind === 'dropped') return pair(size, gesture, gesture.share, { kind: 'swap' });
  if (gesture?.kind === 'spring') {
    const reach = Math.max(0.6, gesture.share);
    return pair(size, gesture, reach, { kind: 'spring', from: gesture.share / reach });
  }
  if (!movement) return [];
  if (movement.kind === 'shuffled') return before.map((leaving) => ({ kind: 'appear', leaving }));
  if (movement.kind === 'swapped')
    return pair(size, movement, 1 - (gesture?.share ?? 0), { kind: 'swap' });
  return movement.falls.map((fall, cell) => {
    const place = movement.cells.indexOf(cell);
    const gone =
      place < 0
        ? {}
        : { kind: 'appear' as const, leaving: before[cell], wave: movement.waves?.[place] };
    return fall === 0 ? gone : { ...gone, kind: 'fall', y: -fall };
  });
}
