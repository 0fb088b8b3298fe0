// A piece that has come to rest locks after a delay. Moving it starts the delay again, a limited number of times.
import type { Due } from '@/lib/engine/rules';
import { moved, type Piece, type Well } from './well';

const LOCK_MS = 500;
const MOST_RESETS = 15;

export interface LockDelay {
  /** The lowest row that the piece has reached. */
  lowest: number;
  /** How often it has been moved while resting, since it reached that row. */
  resets: number;
}

export const isResting = (well: Well, piece: Piece): boolean => !moved(well, piece, 0, 1);

export const freshLockDelay = (piece: Piece | null): LockDelay => ({
  lowest: piece?.y ?? 0,
  resets: 0,
});

/** The delay after a piece has moved. Null means that the piece locks at once. */
export function lockDelayAfter(
  { well, lowest, resets }: LockDelay & { well: Well },
  from: Piece,
  to: Piece,
): LockDelay | null {
  if (to.y > lowest) return freshLockDelay(to);
  const wasResting = isResting(well, from);
  // With its resets spent, a piece that was kicked into the air locks as soon as it comes to rest.
  if (resets >= MOST_RESETS && !wasResting && isResting(well, to)) return null;
  return { lowest, resets: resets + Number(wasResting) };
}

/** The action that locks a resting piece. `appeared` counts the pieces, so that each has a delay of its own. */
export function lockDue<Action>(
  action: Action,
  { appeared, lowest, resets }: LockDelay & { appeared: number },
): Due<Action> {
  const restartKey = `${appeared} ${lowest} ${Math.min(resets, MOST_RESETS)}`;
  return { action, after: LOCK_MS, restartKey };
}
