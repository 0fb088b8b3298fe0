import type { Deal, Game, Status } from './game';

export interface Step<State, Action> {
  action: Action;
  /** Milliseconds since the step before. */
  gap: number;
  state: State;
}

/** A deal and the actions made on it. The states follow from those two, and are kept for speed. */
export interface Round<State = unknown, Action = unknown> {
  id: string;
  game: Game<State, Action>;
  deal: Deal;
  start: State;
  steps: readonly Step<State, Action>[];
  /** The player had help, so the round sets no record. */
  assisted: boolean;
}

export function startRound<S, A>(game: Game<S, A>, deal: Deal, id: string): Round<S, A> {
  return { id, game, deal, start: game.deal(deal), steps: [], assisted: false };
}

export function stateOf<S, A>(round: Round<S, A>): S {
  return round.steps.at(-1)?.state ?? round.start;
}

export function statusOf(round: Round): Status {
  return round.game.status(stateOf(round));
}

export function scoreOf(round: Round): number {
  return round.game.score?.(stateOf(round)) ?? round.steps.reduce((ms, { gap }) => ms + gap, 0);
}

/** The round after one more action, or null if the rules refuse it or the round is over. */
export function play<S, A>(round: Round<S, A>, action: A, gap: number): Round<S, A> | null {
  if (statusOf(round) !== 'playing') return null;
  const state = round.game.step(stateOf(round), action);
  return state && { ...round, steps: [...round.steps, { action, gap, state }] };
}
