import { lastMove, lengthOf, type Round, stateOf } from '@/lib/engine/round';

/** How the board came to be as it is, for animation, sound and speech. */
export interface Change<State = unknown, Action = unknown, Event = unknown> {
  from: State;
  /** Absent if it was no single step forward, as with an undo. There are then no events either. */
  action?: Action;
  events: readonly Event[];
}

/** What a board is to show: of a round in play, or of one being watched. */
export interface BoardState {
  round: Round;
  change: Change | null;
  /** The next step waits until the board reports that its animations have ended. */
  awaitsAnimation: boolean;
}

export function changeBetween(before: Round, after: Round): Change {
  const from = stateOf(before);
  if (lengthOf(after) !== lengthOf(before) + 1) return { from, events: [] };
  const { action } = lastMove(after)!;
  return { from, action, events: after.rules.events(from, action) };
}
