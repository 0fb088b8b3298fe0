import type { Rules } from './rules';

/** One step in this many keeps its state. Any other state is rebuilt from the nearest kept one before it. */
const STEPS_PER_STATE = 100;

export interface TimedAction<Action = unknown> {
  action: Action;
  /** Milliseconds since the step before. */
  gap: number;
}

/** A step, as a node of a linked list that leads back to the first. */
interface StepNode<State, Action> extends TimedAction<Action> {
  before: StepNode<State, Action> | null;
  /** The totals of steps and of milliseconds, including this step. */
  count: number;
  time: number;
  state?: State;
}

interface Ahead<State, Action> {
  node: StepNode<State, Action>;
  rest: Ahead<State, Action> | null;
}

/**
 * A round's steps, as two lists that lead away from the present one. Each timeline shares them
 * with the one that it came from, so a move or an undo costs the same however long the round is.
 */
export interface Timeline<State = unknown, Action = unknown> {
  start: State;
  state: State;
  last: StepNode<State, Action> | null;
  ahead: Ahead<State, Action> | null;
}

export function timelineFrom<S, A>(start: S): Timeline<S, A> {
  return { start, state: start, last: null, ahead: null };
}

/** Adds a step. The steps that were undone can no longer be redone. */
export function extended<S, A>(
  { start, last }: Timeline<S, A>,
  { action, gap }: TimedAction<A>,
  state: S,
): Timeline<S, A> {
  const count = (last?.count ?? 0) + 1;
  const node = { action, gap, before: last, count, time: (last?.time ?? 0) + gap };
  return { start, state, last: count % STEPS_PER_STATE ? node : { ...node, state }, ahead: null };
}

/** The timeline as it stood after this many steps, or at its end if it has fewer. */
export function movedTo<S, A>(
  rules: Rules<S, A>,
  from: Timeline<S, A>,
  position: number,
): Timeline<S, A> {
  let { last, ahead } = from;
  while (last && last.count > position) [last, ahead] = [last.before, { node: last, rest: ahead }];
  while (ahead && ahead.node.count <= position) [last, ahead] = [ahead.node, ahead.rest];

  const actions: A[] = [];
  let known = last;
  for (; known && known !== from.last && !known.state; known = known.before)
    actions.push(known.action);
  const base = known === from.last ? from.state : (known?.state ?? from.start);
  const state = actions.reduceRight((now, action) => rules.step(now, action)!, base);
  return { start: from.start, state, last, ahead };
}

/** The steps that have been made, latest first. */
export function* backwards<A>({ last }: Timeline<unknown, A>): Generator<TimedAction<A>> {
  for (let node = last; node; node = node.before) yield node;
}

/** The steps that were undone, next first. */
export function* onwards<A>({ ahead }: Timeline<unknown, A>): Generator<TimedAction<A>> {
  for (let next = ahead; next; next = next.rest) yield next.node;
}
