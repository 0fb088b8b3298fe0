import type { Parsed } from './parsed';

export type Status = 'playing' | 'won' | 'lost';

/** All that decides a round's first position. */
export interface Deal {
  seed: number;
  /** The board's side, in games that have more than one. */
  size?: number;
  /** A position that the player typed. Such a round is practice, and leaves no record. */
  tiles?: readonly number[];
  /** The date, if this is a daily. The seed already follows from it. */
  daily?: string;
}

export interface Sizes {
  min: number;
  max: number;
  usual: number;
}

/** Gives each action a small whole number, for saves and links. A number's meaning never changes. */
export interface Codec<Action> {
  encode(action: Action): number;
  decode(code: number): Action | undefined;
}

/** The codec of actions that can be listed. New ones go on the end. */
export function listCodec<Action>(actions: readonly Action[]): Codec<Action> {
  return { encode: (action) => actions.indexOf(action), decode: (code) => actions[code] };
}

/** In a timed game something happens every second at least, so a longer gap was a pause. */
export const LONGEST_TIMED_GAP = 1100;

/** The rules of one level of one game. Every method is pure. */
export interface Game<State = unknown, Action = unknown> {
  id: string;
  level: string;
  /** It is the level that an address gives when it names none. */
  isDefault?: boolean;
  /** Of the rules. Saves and replays name the version that they were played by. */
  version: number;
  actions: Codec<Action>;
  sizes?: Sizes;
  /** Its pace matters: a replay keeps it. */
  timed?: boolean;
  undoable?: boolean;
  /** Whether an action follows by itself, as gravity does. Undo takes it back with the move before. */
  isAutomatic?(action: Action): boolean;
  /** Its rounds are never won or lost. They end when the player asks for another. */
  endless?: boolean;
  /** For a level that deals from a list: which item a seed names, and how many are dealt before any comes again. */
  variety?: { itemOf(seed: number): number; cycle: number };
  /** For a game that takes typed positions: the cells of a square board. */
  readTiles?(text: string): Parsed<readonly number[]>;
  /** Whatever is random later on is drawn from a generator kept inside the state. */
  deal(deal: Deal): State;
  /** Called only while the status is `playing`. Null means that the action is not allowed. */
  step(state: State, action: Action): State | null;
  status(state: State): Status;
  /** The figure that records compare. Without it, they compare the time taken. */
  score?(state: State): number;
  /** Actions that win a deal, for the player to watch after a loss. */
  winningLine?(deal: Deal): Action[];
}

/** Names a level at one size. Records are kept for each. */
export function variantKey(game: string, level: string, size?: number): string {
  return [game, level, size].filter(Boolean).join('-');
}
