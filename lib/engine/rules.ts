// The contract between a level's rules and everything that all levels share.
import { dailyName, dailySeed } from './daily';
import type { Level, Status } from './game';
import type { Parsed } from './parsed';

/** When a puzzle was dealt, how hard it is, and what its idea is. */
export interface Rated {
  at: number;
  rating: number;
  theme: string;
}

/** All that decides a round's first position. */
export interface Deal {
  seed: number;
  /** The board's side, in levels that have more than one size. */
  size?: number;
  /** The date, if this is a daily. The seed already follows from it. */
  daily?: string;
  /** Only a puzzle that was made for the player's rating has this. */
  rated?: Rated;
  /** Only a puzzle that a player has made has this. `text` is all of it, as its link has it. */
  made?: { title: string; text: string; puzzle: unknown };
  /** Its round is not stored. */
  practice?: true;
  /** The level's own parameters. Only its rules read them. */
  [parameter: string]: unknown;
}

/** How a level reads, writes and names its own parameters. A saved round holds them as an address does. */
export interface OwnParameters {
  /** Undefined if the address has none of them. */
  read(params: URLSearchParams): Parsed<Partial<Deal>> | undefined;
  /** As a query, such as `stage=12`. It is empty if the deal has none of them. */
  write(deal: Partial<Deal>): string;
  /** In the player's words, such as `stage 12`. It is called only for a deal that has them. */
  name(deal: Partial<Deal>): string;
  /** They decide the whole deal, so it needs no seed or size, and the next round goes without them. */
  nameWholeDeal?: boolean;
  /** A round that has them is practice, and is not stored. */
  makePractice?: boolean;
}

/** Gives each action a small whole number, for saves and links. A number's meaning never changes. */
export interface Codec<Action> {
  encode(action: Action): number;
  decode(code: number): Action | undefined;
}

/** Numbers actions by their place in a list. New ones go on the end. */
export function listCodec<Action>(actions: readonly Action[]): Codec<Action> {
  return { encode: (action) => actions.indexOf(action), decode: (code) => actions[code] };
}

/** An action that is to follow by itself, as gravity does. */
export interface Due<Action> {
  action: Action;
  /** Milliseconds on the round's clock, or `settled` for when the board's animations have ended. */
  after: number | 'settled';
  /** The wait starts again whenever this value changes. Any other move leaves it running. */
  restartKey?: number | string;
  /** A player who is going step by step presses a button for it instead. */
  canWait?: boolean;
}

/** How two rounds of a level are compared while they last. */
export interface RaceMeasure<State = unknown> {
  /** From 0 at the deal to 1 at the goal. An endless level gives its score. */
  progress(state: State): number;
  /** How many moves have been made. Without it, the rounds are compared at the same time on the clock. */
  moves?(state: State): number;
}

/** What every level's rules must say. Every method is pure. */
interface RequiredRules<State, Action> {
  actions: Codec<Action>;
  /** Whatever is random later on is drawn from a generator that is kept inside the state. */
  deal(deal: Deal): State;
  /** It is called only while the status is `playing`. Null means that the action is not allowed. */
  step(state: State, action: Action): State | null;
  status(state: State): Status;
  /** The figure that records compare, in the level's measure. */
  score(state: State, ms: number): number;
  race: RaceMeasure<State>;
}

/** What a level's rules may leave out. `defineRules` has the defaults. */
interface OptionalRules<State, Action, Event> {
  /**
   * Saves and links name the version of the rules that they were played by. A later version only
   * adds actions, so it replays every earlier one's rounds as they were played.
   */
  version: number;
  parameters: OwnParameters;
  /** A replay waits as long before each step as the player did. */
  replaysInRealTime: boolean;
  /** The clock waits for the first action, where it would otherwise start with the deal. */
  startsOnMove: boolean;
  undoable: boolean;
  /** A deal may be played again and still set a record. */
  allowsRetry: boolean;
  /** Dealing again ends the round, where it would otherwise be kept to resume. */
  endsOnNewDeal: boolean;
  /** For a level that deals from a list: which item a seed gives, and how many are dealt before any comes again. */
  rotation: { itemOf(seed: number): number; cycle: number } | undefined;
  /** Actions that win a deal, for the player to watch after a loss. */
  winningLine: ((deal: Deal) => Action[]) | undefined;
  /** Whether an action only sets the round going, and is no move of the player's yet. */
  isOpening(action: Action): boolean;
  /** Whether an action goes back to the first position, so that the deal is played again. */
  isRestart(action: Action): boolean;
  /** Whether an action is one that `due` gives. Undo takes it back with the move before it. */
  isAutomatic(action: Action): boolean;
  /** It is called only while the status is `playing`. */
  due(state: State): Due<Action> | null;
  /** What a step does, in order, for animation, sound and speech. */
  events(state: State, action: Action): Event[];
  /** From 0 to 3, for a round that was not lost. */
  stars(state: State, ms: number): number;
  seedOfDay(day: string, size?: number): number;
  /** Says what is wrong with a round from outside that ends in this state, where `step` cannot tell. */
  verify(state: State): Promise<string | undefined>;
  /** Names a first position, in a game whose positions can also be typed in. */
  positionOf(state: State): string | undefined;
}

export interface Rules<State = unknown, Action = unknown, Event = unknown>
  extends RequiredRules<State, Action>, OptionalRules<State, Action, Event> {
  level: Level;
}

export type DeclaredRules<State, Action, Event> = RequiredRules<State, Action> &
  Partial<OptionalRules<State, Action, Event>>;

/** Fills in whatever a level's rules leave out. */
export function defineRules<State, Action, Event = never>(
  level: Level,
  declared: DeclaredRules<State, Action, Event>,
): Rules<State, Action, Event> {
  return {
    version: 1,
    parameters: { read: () => undefined, write: () => '', name: () => '' },
    replaysInRealTime: false,
    startsOnMove: false,
    undoable: false,
    allowsRetry: false,
    endsOnNewDeal: false,
    rotation: undefined,
    winningLine: undefined,
    isOpening: () => false,
    isRestart: () => false,
    isAutomatic: () => false,
    due: () => null,
    events: () => [],
    stars: () => 1,
    seedOfDay: (day, size) => dailySeed(dailyName(level, size), day),
    verify: async () => undefined,
    positionOf: () => undefined,
    ...declared,
    level,
  };
}

/** How a step reports an event. It is null when nobody listens, so a search pays nothing for events. */
export type Emit<Event> = ((event: Event) => void) | null;

/** Makes `step` and `events` from one function, so that the two cannot disagree. */
export function withEvents<State, Action, Event>(
  step: (state: State, action: Action, emit: Emit<Event>) => State | null,
): Pick<Rules<State, Action, Event>, 'step' | 'events'> {
  return {
    step: (state, action) => step(state, action, null),
    events(state, action) {
      const events: Event[] = [];
      return step(state, action, (event) => events.push(event)) ? events : [];
    },
  };
}
