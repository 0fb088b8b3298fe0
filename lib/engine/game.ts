import type { Parsed } from './parsed';

export type Status = 'playing' | 'won' | 'lost';

/** All that decides a round's first position. */
export interface Deal {
  seed: number;
  /** The board's side, in games that have more than one. */
  size?: number;
  /** The date, if this is a daily. The seed already follows from it. */
  daily?: string;
  /** The level's own parameters, which only the level opens. */
  [parameter: string]: unknown;
}

export interface Sizes {
  min: number;
  max: number;
  usual: number;
}

/** How a level reads, writes and names its own parameters. Saves hold them as an address does. */
export interface OwnParameters {
  /** Undefined if the address has none of them. */
  read(params: URLSearchParams): Parsed<Partial<Deal>> | undefined;
  /** As a query, such as `stage=12`. Empty if the deal has none of them. */
  write(deal: Partial<Deal>): string;
  /** In the player's words, such as `Stage 12`. Called only for a deal that has them. */
  name(deal: Partial<Deal>): string;
  /** They name one whole deal: it needs no seed or size, and the next round goes without them. */
  nameTheDeal?: boolean;
  /** A round that has them is practice, and leaves no record. */
  makePractice?: boolean;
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

/** An action that is to follow by itself, as gravity does. */
export interface Due<Action> {
  action: Action;
  /** Milliseconds on the round's clock, or once the picture has come to rest. */
  after: number | 'settled';
  /** The wait starts afresh when this changes. Any other move leaves it running. */
  beat?: number | string;
  /** A player who is going step by step asks for it instead. */
  canWait?: boolean;
}

/** The longest wait between two steps of a version 1 link, whose rounds counted pauses too. */
export const LONGEST_TIMED_GAP = 1100;

/** The rules of one level of one game. Every method is pure. */
export interface Game<State = unknown, Action = unknown, Event = unknown> {
  id: string;
  level: string;
  /** It is the level that an address gives when it names none. `identityOf` knows. */
  isDefault?: boolean;
  /** Of the rules. Saves and replays name the version that they were played by. */
  version: number;
  actions: Codec<Action>;
  sizes?: Sizes;
  parameters?: OwnParameters;
  /** Its pace matters: a replay keeps it. */
  timed?: boolean;
  /** The clock waits for the first action, where it would otherwise start with the deal. */
  startsOnMove?: boolean;
  /** An action that only sets the round going, and is no move of the player's yet. */
  opening?: Action;
  /** An action that goes back to the first position, so that the deal is played again. */
  restart?: Action;
  undoable?: boolean;
  /** A deal may be played again and still set a record. */
  forRetrying?: boolean;
  /** Dealing again gives the round up, where it would otherwise be kept to resume. */
  forfeits?: boolean;
  /** The seed of a date's daily, if a hash of the date will not do. */
  seedOfDay?(day: string): number;
  /** Whether an action is one that `due` names. Undo takes it back with the move before. */
  isAutomatic?(action: Action): boolean;
  /** Called only while the status is `playing`. */
  due?(state: State): Due<Action> | null;
  /** Its rounds are never won. They end when the player asks for another. */
  endless?: boolean;
  /** For a level that deals from a list: which item a seed names, and how many are dealt before any comes again. */
  variety?: { itemOf(seed: number): number; cycle: number };
  /** Whatever is random later on is drawn from a generator kept inside the state. */
  deal(deal: Deal): State;
  /** Called only while the status is `playing`. Null means that the action is not allowed. */
  step(state: State, action: Action): State | null;
  /** What that step does, in order, for animation, sound and speech. */
  events?(state: State, action: Action): Event[];
  status(state: State): Status;
  /** The figure that records compare. Without it, they compare the time taken. */
  score?(state: State): number;
  /** From 0 to 3, for a round that was not lost. */
  stars?(state: State, ms: number): number;
  /** Actions that win a deal, for the player to watch after a loss. */
  winningLine?(deal: Deal): Action[];
}

/** How a rule says what it does. It is null when nobody listens, as in a search, which then pays nothing. */
export type Tell<Event> = ((event: Event) => void) | null;

/** Makes `step` and `events` from one rule, so that the two cannot disagree. */
export function telling<State, Action, Event>(
  rule: (state: State, action: Action, tell: Tell<Event>) => State | null,
): Required<Pick<Game<State, Action, Event>, 'step' | 'events'>> {
  return {
    step: (state, action) => rule(state, action, null),
    events(state, action) {
      const events: Event[] = [];
      return rule(state, action, (event) => events.push(event)) ? events : [];
    },
  };
}

/** Names a level at one size. */
export function variantKey(game: string, level: string, size?: number): string {
  return [game, level, size].filter(Boolean).join('-');
}
