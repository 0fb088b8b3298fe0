import type { ReactNode } from 'react';
import type { Show } from '@/components/effects/kit';
import type { Input } from '@/components/ui/keys';
import type { Deal, Game, Status } from '@/lib/engine/game';
import type { Course } from '@/lib/engine/race';
import type { Round } from '@/lib/engine/round';
import type { Controls, Ending } from '@/lib/session/session';
import type { Change } from '@/lib/session/shown';

/** All that a board is given. It is only a view, and fills its parent, so any number can share a page. */
export interface BoardProps<State = unknown, Action = unknown, Event = unknown> {
  deal: Deal;
  state: State;
  change: Change<State, Action, Event> | null;
  /** Says whether the action was allowed. A board without it is only watched. */
  act?(action: Action): boolean;

  /** Given while somebody waits for the board's animations to end. */
  onSettled?(): void;
}

export interface PlayProps<State = unknown, Action = unknown, Event = unknown> {
  round: Round<State, Action>;
  board: BoardProps<State, Action, Event>;
  /** The round is not over. */
  live: boolean;
  controls: Controls<Action>;
}

/** What a level needs only once it is being played, and so loads later. */
export interface Extras<State = unknown, Action = unknown> {
  /** The rules in words, with the one that gives the stars. */
  help: readonly ReactNode[];
  /** An ended round in a few words. */
  summary(round: Round<State, Action>): string;
  course: Course<State>;
  /** A level that is not in `lib/games/reviewers.ts` gives its review an account of the round instead. */
  Account?(props: { round: Round<State, Action> }): ReactNode;
  /** Its own items of the menu. */
  MenuItems?(props: { close(): void }): ReactNode;
}

/** A level as the player meets it: its rules, its words, its inputs and its board. */
export interface Level<State = unknown, Action = unknown, Event = unknown> {
  game: Game<State, Action, Event>;
  /** Its game with more in it, for an address that needs what the page does not carry. */
  gameFor?(params: URLSearchParams): false | Promise<Game>;
  instruction: ReactNode;
  inputs(): readonly Input[];
  /** A level with alerts deals again after each. One without them ends on the result card. */
  alerts?: Partial<Record<Status, string>>;
  /** The board's width over its height. */
  aspect: number;
  extras(): Promise<Extras<State, Action>>;
  /** Its sights and sounds. They come apart from the rest, as they load while the first moves are made. */
  show(): Promise<Show>;
  /** Its `hint` is of whatever type the level's review marks a better move with. */
  Board(props: BoardProps<State, Action, Event> & { hint?: never }): ReactNode;
  /** The counters of one state, after this many milliseconds or with a running clock. */
  Counters(props: { state: State; time: ReactNode }): ReactNode;
  /** The board, with its counters and controls around it. */
  Play(props: PlayProps<State, Action, Event>): ReactNode;
  /** Stands in the table's place when the address names no deal, for the player to choose one. */
  Lobby?(): ReactNode;
  /** The query that `Next round` opens after this ending, if that is not another random deal. */
  after?(ending: Ending): string;
}
