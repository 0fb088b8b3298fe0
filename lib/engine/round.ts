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
  /** The steps that were undone, which would come next. */
  undone: readonly Step<State, Action>[];
  /** The player had help, so the round sets no record. */
  assisted: boolean;
}

export function startRound<S, A>(game: Game<S, A>, deal: Deal, id: string): Round<S, A> {
  return { id, game, deal, start: game.deal(deal), steps: [], undone: [], assisted: false };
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

/** The state after an action, or null if the rules refuse it or the round is over. */
export function advance<S, A>(game: Game<S, A>, state: S, action: A): S | null {
  return game.status(state) === 'playing' ? game.step(state, action) : null;
}

export function play<S, A>(round: Round<S, A>, action: A, gap: number): Round<S, A> | null {
  const state = advance(round.game, stateOf(round), action);
  return state && { ...round, steps: [...round.steps, { action, gap, state }], undone: [] };
}

/** The same deal, played by its game's winning line. */
export function winningRound<S, A>({ game, deal, id }: Round<S, A>): Round<S, A> {
  const line = game.winningLine?.(deal) ?? [];
  return line.reduce(
    (round, action) => play(round, action, 0) ?? round,
    startRound(game, deal, id),
  );
}

/** The round as it stood after this many steps, with the rest still to come. */
export function rewound<S, A>(round: Round<S, A>, position: number): Round<S, A> {
  const all = [...round.steps, ...round.undone];
  return { ...round, steps: all.slice(0, position), undone: all.slice(position) };
}

/** Takes back the player's last move, with whatever followed from it by itself. */
export function undo<S, A>(round: Round<S, A>): Round<S, A> | null {
  const { game, steps } = round;
  if (!game.undoable || steps.length === 0 || statusOf(round) !== 'playing') return null;
  const position = steps.findLastIndex(({ action }) => !game.isAutomatic?.(action));
  return { ...rewound(round, position), assisted: true };
}

export function redo<S, A>(round: Round<S, A>): Round<S, A> | null {
  const { game, steps, undone } = round;
  if (undone.length === 0) return null;
  const next = undone.findIndex(({ action }, index) => index > 0 && !game.isAutomatic?.(action));
  return rewound(round, steps.length + (next < 0 ? undone.length : next));
}
