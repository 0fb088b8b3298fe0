// What a session holds, and what a screen may ask of it.
import type { StoreApi } from 'zustand';
import type { Round } from '@/lib/engine/round';
import type { BoardState } from './boardState';
import type { Page } from './ending';
import type { Past } from './rounds';
import type { Saver } from './saver';
import type { Cancel } from './scheduler';

export interface Ending extends Past {
  practice?: boolean;
  /** It did not end in this visit. */
  isFromHistory?: boolean;
}

export interface Watching {
  round: Round;
  /** A round to play beside it. */
  rival?: Round;
  /** It is the player's own, so it gives nothing away. */
  own?: boolean;
  /** It is no player's, but the rules' own way to win the deal. */
  isExample?: boolean;
}

export interface SessionState extends BoardState {
  /** The round that this one is raced against. */
  rival?: Round;
  /** The round is being played as practice, and is not stored. */
  practice: boolean;
  paused: boolean;
  /** The round's clock is going. */
  running: boolean;
  /** The player asks for each action that can wait. */
  stepwise: boolean;
  /** Time counts and the clock has been stopped, so the deal must not be seen. */
  concealed: boolean;
  /** Another tab has gone on with this round, so it takes no moves here. */
  behind: boolean;
  /** The round is over, and its last move has been seen. */
  finished: boolean;
  /** The round that ended last, until the next one's first move. */
  last: Ending | null;
  /** A result card or a replay covers the round in play, and stops its clock, until it is closed. */
  card: Ending | null;
  watching: Watching | null;
  /** A card has been opened since this round was dealt. */
  hasShownCard: boolean;
  /** Something to tell the player, until their next move. */
  note?: string;
}

/** What a level's screen may do to its round. */
export interface Controls<Action = unknown> {
  /** Says whether the action was allowed. */
  act(action: Action, stepwise?: boolean): boolean;
  /** Marks the round as played with help. */
  assist(): void;
  undo(): void;
  redo(): void;
  /** Goes back to when the round had this many actions. That is help, as an undo is. */
  takeBack(length: number): void;
  pause(paused: boolean): void;
  /** What the round's clock reads. */
  now(): number;
  /** Runs a task after this long on the round's clock, in order with gravity and the other due actions. */
  after(ms: number, task: () => void): Cancel;
  /** Runs an input's task at the moment that it was given, however late the page heard of it. */
  asAt(moment: number, task: () => void): void;
  /** Deals an ordinary random round of the same kind. */
  next(): void;
}

export interface Session extends Controls {
  store: StoreApi<SessionState>;
  resume(id: string): void;
  /** Puts another round of this level on the table. */
  start(saver: Saver): void;
  showCard(ending: Ending | null): void;
  watch(watching: Watching | null): void;
  /** The board calls this when its animations have ended. */
  settled(): void;
  /** Sets the note, or clears it. */
  setNote(note?: string): void;
  /** The page is hidden or left, or is back. The clock stops meanwhile, and its time is kept. */
  away(away: boolean): void;
  /** Rounds get their alerts and cards on this page, until the returned function is called. */
  connect(page: Page): () => void;
  /** Storage has changed, perhaps by another tab's move. */
  check(): void;
}
