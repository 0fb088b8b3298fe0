import type { ReactNode } from 'react';
import type { LevelView, PlayProps } from '@/components/table/levelView';
import type { PuzzleRules } from '@/lib/engine/puzzle';
import type { Themes } from './request';

/** What a game's puzzle screen is given. It is not `live` while a move is being taken back or shown. */
export interface PuzzlePlayProps<
  State = unknown,
  Action = unknown,
  Event = unknown,
  Mark = unknown,
> extends PlayProps<State, Action, Event> {
  /** The next move, for the board to point out. */
  hint?: Mark;
  /** How many moves solve the puzzle, once that is known. */
  solutionLength?: number;
  message?: ReactNode;
  /** The counter of the player's rating, and the buttons, for the screen to place. */
  rating: ReactNode;
  help: ReactNode;
  skip: ReactNode;
}

/** What a game says about its puzzles' screen. `puzzleView` adds all that puzzles share. */
export interface PuzzleLevel<
  State = unknown,
  Action = unknown,
  Event = unknown,
  Mark = unknown,
> extends Pick<
  LevelView<State, Action, Event>,
  | 'loadHelp'
  | 'inputs'
  | 'aspect'
  | 'layout'
  | 'effects'
  | 'Board'
  | 'Counters'
  | 'MenuItems'
  | 'respell'
> {
  rules: PuzzleRules<unknown, State, Action, Event>;
  themes: Themes;
  /** What follows `Goal:`. */
  goal(start: State): string;
  /** What is said of a move after which the goal is out of reach. */
  mistake(state: State): string;
  /** Why a solution of a review's moment, or of a drill, is better than what was played. */
  success?(state: State): string;
  Play(props: PuzzlePlayProps<State, Action, Event, Mark>): ReactNode;
}
