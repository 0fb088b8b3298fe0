import type { Status } from './game';
import type { Deal, Rules } from './rules';
import {
  backwards,
  extended,
  type TimedAction,
  movedTo,
  onwards,
  type Timeline,
  timelineFrom,
} from './timeline';

export interface Step<State, Action> extends TimedAction<Action> {
  state: State;
}

/** Who sent a link. `edits` counts the changes of their name, so that the latest one can be told. */
export interface Sender {
  id: string;
  name: string;
  edits: number;
}

/** A deal and the actions made on it. */
export interface Round<State = unknown, Action = unknown> {
  id: string;
  rules: Rules<State, Action>;
  deal: Deal;
  /** The first position. */
  start: State;
  timeline: Timeline<State, Action>;
  /** The player had help, so the round sets no record. */
  assisted: boolean;
  /** Who played it, if it came in a link that says. */
  sender?: Sender;
}

export function startRound<S, A>(rules: Rules<S, A>, deal: Deal, id: string): Round<S, A> {
  const start = rules.deal(deal);
  return { id, rules, deal, start, timeline: timelineFrom(start), assisted: false };
}

export function withHelp<S, A>(round: Round<S, A>): Round<S, A> {
  return { ...round, assisted: true };
}

/** Every step with the state after it. This plays the round again, so it is not for use at every move. */
export function stepsOf<S, A>(round: Round<S, A>): Step<S, A>[] {
  let state = round.start;
  return movesAfter(round, 0).map(({ action, gap }) => {
    state = round.rules.step(state, action)!;
    return { action, gap, state };
  });
}

/** The state after each number of steps, from none. */
export function statesOf<State>(round: Round<State>): State[] {
  return [round.start, ...stepsOf(round).map(({ state }) => state)];
}

export function stateOf<S, A>(round: Round<S, A>): S {
  return round.timeline.state;
}

export function statusOf(round: Round): Status {
  return round.rules.status(stateOf(round));
}

/** How many steps have been made. */
export function lengthOf(round: Round): number {
  return round.timeline.last?.count ?? 0;
}

/** Milliseconds on the round's clock at its last step. */
export function timeOf(round: Round): number {
  return round.timeline.last?.time ?? 0;
}

export function scoreOf(round: Round): number {
  return round.rules.score(stateOf(round), timeOf(round));
}

/** The moves that were made after the first `count`. */
export function movesAfter<A>(round: Round<unknown, A>, count: number): TimedAction<A>[] {
  const moves: TimedAction<A>[] = [];
  for (const move of backwards(round.timeline)) {
    if (count + moves.length >= lengthOf(round)) break;
    moves.push(move);
  }
  return moves.reverse();
}

export function lastMove<A>(round: Round<unknown, A>): TimedAction<A> | undefined {
  return round.timeline.last ?? undefined;
}

/** The move that a redo would make first. */
export function nextMove<A>(round: Round<unknown, A>): TimedAction<A> | undefined {
  return round.timeline.ahead?.node;
}

/** The state after an action, or null if the rules refuse it or the round is over. */
function advance<S, A>(rules: Rules<S, A>, state: S, action: A): S | null {
  return rules.status(state) === 'playing' ? rules.step(state, action) : null;
}

export function play<S, A>(round: Round<S, A>, action: A, gap: number): Round<S, A> | null {
  const state = advance(round.rules, stateOf(round), action);
  return state && { ...round, timeline: extended(round.timeline, { action, gap }, state) };
}

/** The round after these moves, as far as the rules allow them. */
export function playAll<S, A>(round: Round<S, A>, moves: Iterable<TimedAction<A>>): Round<S, A> {
  let timeline = round.timeline;
  for (const move of moves) {
    const state = advance(round.rules, timeline.state, move.action);
    if (!state) break;
    timeline = extended(timeline, move, state);
  }
  return { ...round, timeline };
}

/** The same deal, played by the actions that its rules say will win it. */
export function winningRound<S, A>({ rules, deal, id }: Round<S, A>): Round<S, A> {
  const moves = (rules.winningLine?.(deal) ?? []).map((action) => ({ action, gap: 0 }));
  return playAll(startRound(rules, deal, id), moves);
}

/** The round as it stood after this many steps, with the rest still to come. */
export function rewound<S, A>(round: Round<S, A>, position: number): Round<S, A> {
  return { ...round, timeline: movedTo(round.rules, round.timeline, position) };
}

/** Takes back the player's last move, with whatever followed from it by itself. */
export function undo<S, A>(round: Round<S, A>): Round<S, A> | null {
  const { rules } = round;
  let position = lengthOf(round);
  if (!rules.undoable || position === 0 || statusOf(round) !== 'playing') return null;
  for (const { action } of backwards(round.timeline)) {
    position--;
    if (!rules.isAutomatic(action)) break;
  }
  return withHelp(rewound(round, position));
}

export function redo<S, A>(round: Round<S, A>): Round<S, A> | null {
  let steps = 0;
  for (const { action } of onwards(round.timeline)) {
    if (steps > 0 && !round.rules.isAutomatic(action)) break;
    steps++;
  }
  return steps === 0 ? null : rewound(round, lengthOf(round) + steps);
}
