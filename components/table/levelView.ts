import type { ReactNode } from 'react';
import type { Effects } from '@/components/effects/effects';
import type { Input } from '@/components/ui/keys';
import type { DealRequest } from '@/lib/engine/address';
import type { Parsed } from '@/lib/engine/parsed';
import type { Round } from '@/lib/engine/round';
import type { Deal, Rules } from '@/lib/engine/rules';
import type { Facts } from '@/lib/player/facts';
import type { Player } from '@/lib/player/player';
import type { Change } from '@/lib/session/boardState';
import type { Controls, Ending } from '@/lib/session/sessionTypes';

/** All that a board is given. A board only draws and fills its parent, so several can share a page. */
export interface BoardProps<State = unknown, Action = unknown, Event = unknown> {
  deal: Deal;
  state: State;
  change: Change<State, Action, Event> | null;
  /** Says whether the action was allowed. A board that is not given this can only be watched. */
  act?(action: Action): boolean;
  /** If this is given, the board must call it when its animations have ended. `useSettled` does that. */
  onSettled?(): void;
}

export interface PlayProps<State = unknown, Action = unknown, Event = unknown> {
  round: Round<State, Action>;
  board: BoardProps<State, Action, Event>;
  /** The round is not over, and no result card covers it. */
  live: boolean;
  controls: Controls<Action>;
}

export interface LevelHelp {
  /** The three short sentences on which it opens. */
  basics: readonly [string, string, string];
  /** The rules in words, with the one that gives the stars. */
  rules: readonly ReactNode[];
}

/** What a level says about itself. */
export interface LevelWords<State = unknown, Action = unknown> {
  /** The help is a dialog, so it loads with the menu. */
  loadHelp(): Promise<LevelHelp>;
  /** How a race ends, in a level that has no goal. */
  raceEnds?: string;
  /** A finished round in a few words. */
  summary(round: Round<State, Action>): string;
}

/** A level's screen: its rules, words, inputs and board. It is loaded as a whole. */
export interface LevelView<State = unknown, Action = unknown, Event = unknown> extends LevelWords<
  State,
  Action
> {
  rules: Rules<State, Action, Event>;
  instruction: ReactNode;
  /** Its inputs, with the keys that the player has chosen. */
  inputs(facts: Facts): readonly Input[];
  /** The board's width over its height. */
  aspect: number;
  layout: {
    /** Sets the board's size from the room that there is. `TableLayout.module.css` lists what it can set. */
    className?: string;
    /** It stays in one column however wide the window is. */
    stacked?: boolean;
  };
  /** Its sights and sounds: `effectsOf` makes them from a function of each event. */
  effects: Effects;
  /** A review passes its mark for a better move as `hint`. Only the level knows that type, so `never` accepts any here. */
  Board(props: BoardProps<State, Action, Event> & { hint?: never }): ReactNode;
  /** The counters of one state. `time` is a time as text, or the running clock. */
  Counters(props: { state: State; time: ReactNode }): ReactNode;
  /** The board, with its counters and controls, in a `TableLayout`. */
  Play(props: PlayProps<State, Action, Event>): ReactNode;
  /** Takes the place of the review's graph, in a level that is not in `lib/games/reviewers.ts`. */
  Transcript?(props: { round: Round<State, Action> }): ReactNode;
  /** The level's own items of the menu. */
  MenuItems?(props: { close(): void }): ReactNode;
  /** What a player should know of a link that they share. */
  ShareNote?(): ReactNode;
  /** The level's own buttons in a review, for the step that is on show. */
  ReviewButtons?(props: { state: State }): ReactNode;
  /** Takes the table's place when the address names no deal, for the player to choose one. */
  Lobby?(): ReactNode;
  /** Rewrites what a person has typed into an address in the one spelling that the rules read. */
  respell?(params: URLSearchParams, size?: number): Promise<Parsed<URLSearchParams>>;
  /** Gives the deal for an address, in a level whose deals take a search to make. */
  makeDeal?(player: Player, request: DealRequest, params: URLSearchParams): Promise<DealRequest>;
  /** Takes the place of the result card. */
  Card?(props: { ending: Ending }): ReactNode;
  /** The query that `Next round` opens after this ending, if that is not another random deal. */
  nextAddress?(ending: Ending): string;
}
