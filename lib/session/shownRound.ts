import type { Round } from '@/lib/engine/round';
import type { SessionState } from './sessionTypes';

/** The round whose board is on show. A result card brings its own round back, in place of the next deal. */
export function shownRound({ card, round }: SessionState): Round {
  return card?.round ?? round;
}
