import type { ReactNode } from 'react';
import type { Game, Status } from '@/lib/engine/game';
import type { Round } from '@/lib/engine/round';
import type { Change, Controls } from '@/lib/stores/session';

export interface PlayProps<State, Action> {
  round: Round<State, Action>;
  state: State;
  change: Change<State, Action> | null;
  /** The round is being played, and is not over. */
  live: boolean;
  controls: Controls<Action>;
}

/** A level as the player meets it: its rules, its words and its board. */
export interface Level<State = unknown, Action = unknown> {
  game: Game<State, Action>;
  instruction: string;
  rules: readonly string[];
  keys: readonly (readonly [keys: string, effect: string])[];
  /** An ending with an alert is followed by a new round. One without stays on the table. */
  alerts: Partial<Record<Status, string>>;
  /** An ended round in one line. */
  summary(round: Round<State, Action>): string;
  Play(props: PlayProps<State, Action>): ReactNode;
}

export function resultLine(level: Level, round: Round): string {
  return level.summary(round) + (round.assisted ? ' (assisted)' : '');
}
