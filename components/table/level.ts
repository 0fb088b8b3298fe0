import type { ReactNode } from 'react';
import type { Input } from '@/components/ui/keys';
import type { Cue } from '@/components/ui/tones';
import type { Deal, Game, Status } from '@/lib/engine/game';
import type { Round } from '@/lib/engine/round';
import type { Controls } from '@/lib/session/session';
import type { Change } from '@/lib/session/shown';

/** All that a board is given. It is only a view, so any number can share a page. */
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
  /** The round is being played, and is not over. */
  live: boolean;
  controls: Controls<Action>;
}

/** A level as the player meets it: its rules, its words, its inputs and its board. */
export interface Level<State = unknown, Action = unknown, Event = unknown> {
  game: Game<State, Action, Event>;
  instruction: string;
  help: readonly string[];
  inputs: readonly Input[];
  /** An ending with an alert is followed by a new round. One without stays on the table. */
  alerts: Partial<Record<Status, string>>;
  /** An ended round in one line. */
  summary(round: Round<State, Action>): string;
  cueFor?(event: Event): Cue | undefined;
  Board(props: BoardProps<State, Action, Event>): ReactNode;
  /** The board, with its counters and controls around it. */
  Play(props: PlayProps<State, Action, Event>): ReactNode;
}

export function resultLine(level: Level, round: Round): string {
  return level.summary(round) + (round.assisted ? ' (assisted)' : '');
}
