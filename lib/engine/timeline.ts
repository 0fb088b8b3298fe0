import type { Game } from './game';

/** One step in this many keeps its state. Any other state is played again from the last such. */
const STEPS_PER_STATE = 100;

export interface Move<Action = unknown> {
  action: Action;
  /** Milliseconds since the step before. */
  gap: number;
}

/** A step, which knows those before it. */
interface Link<State, Action> extends Move<Action> {
  before: Link<State, Action> | null;
  /** How many steps, and how many milliseconds, there are up to and with this one. */
  count: number;
  time: number;
  state?: State;
}

interface Ahead<State, Action> {
  link: Link<State, Action>;
  rest: Ahead<State, Action> | null;
}

/**
 * A round's steps, as two lists that lead away from the present one. Each timeline shares them
 * with the one that it came from, so a move or an undo costs the same however long the round is.
 */
export interface Timeline<State = unknown, Action = unknown> {
  start: State;
  state: State;
  last: Link<State, Action> | null;
  ahead: Ahead<State, Action> | null;
}

export function timelineFrom<S, A>(start: S): Timeline<S, A> {
  return { start, state: start, last: null, ahead: null };
}

/** One step longer. Whatever was ahead is gone. */
export function extended<S, A>(
  { start, last }: Timeline<S, A>,
  { action, gap }: Move<A>,
  state: S,
): Timeline<S, A> {
  const count = (last?.count ?? 0) + 1;
  const link = { action, gap, before: last, count, time: (last?.time ?? 0) + gap };
  return { start, state, last: count % STEPS_PER_STATE ? link : { ...link, state }, ahead: null };
}

/** As it stood after this many steps, or as near to that as it reaches. */
export function movedTo<S, A>(
  game: Game<S, A>,
  from: Timeline<S, A>,
  position: number,
): Timeline<S, A> {
  let { last, ahead } = from;
  while (last && last.count > position) [last, ahead] = [last.before, { link: last, rest: ahead }];
  while (ahead && ahead.link.count <= position) [last, ahead] = [ahead.link, ahead.rest];

  const actions: A[] = [];
  let known = last;
  for (; known && known !== from.last && !known.state; known = known.before)
    actions.push(known.action);
  const base = known === from.last ? from.state : (known?.state ?? from.start);
  const state = actions.reduceRight((now, action) => game.step(now, action)!, base);
  return { start: from.start, state, last, ahead };
}

/** The steps that have been made, latest first. */
export function* backwards<A>({ last }: Timeline<unknown, A>): Generator<Move<A>> {
  for (let link = last; link; link = link.before) yield link;
}

/** The steps that were undone, next first. */
export function* onwards<A>({ ahead }: Timeline<unknown, A>): Generator<Move<A>> {
  for (let next = ahead; next; next = next.rest) yield next.link;
}
