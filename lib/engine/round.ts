import type { Deal, Game, Status } from './game';
import {
  backwards,
  extended,
  type Move,
  movedTo,
  onwards,
  type Timeline,
  timelineFrom,
} from './timeline';

export interface Step<State, Action> extends Move<Action> {
  state: State;
}

/**
 * A deal and the actions made on it. `steps` and `undone` are worked out when they are first read,
 * by playing the round again, so code that runs at every move uses the functions below instead.
 */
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

type Heading<S, A> = Pick<Round<S, A>, 'id' | 'game' | 'deal' | 'assisted'>;

const timelines = new WeakMap<Round, Timeline>();

function roundOn<S, A>(
  { id, game, deal, assisted }: Heading<S, A>,
  timeline: Timeline<S, A>,
): Round<S, A> {
  const withStates = (state: S, moves: Move<A>[]): Step<S, A>[] =>
    moves.map(({ action, gap }) => ({ action, gap, state: (state = game.step(state, action)!) }));
  let steps: Step<S, A>[] | undefined;
  let undone: Step<S, A>[] | undefined;
  const round = {
    id,
    game,
    deal,
    assisted,
    start: timeline.start,
    get steps() {
      return (steps ??= withStates(timeline.start, [...backwards(timeline)].reverse()));
    },
    get undone() {
      return (undone ??= withStates(timeline.state, [...onwards(timeline)]));
    },
  };
  timelines.set(round, timeline);
  return round;
}

/** A round that a caller has copied or built is taken at its word: its steps make its timeline. */
function timelineOf<S, A>(round: Round<S, A>): Timeline<S, A> {
  if (!timelines.has(round)) {
    const whole = [...round.steps, ...round.undone].reduce(
      (timeline, step) => extended(timeline, step, step.state),
      timelineFrom<S, A>(round.start),
    );
    const state = round.steps.at(-1)?.state ?? round.start;
    timelines.set(round, { ...movedTo(round.game, whole, round.steps.length), state });
  }
  return timelines.get(round) as Timeline<S, A>;
}

export function startRound<S, A>(game: Game<S, A>, deal: Deal, id: string): Round<S, A> {
  return roundOn({ id, game, deal, assisted: false }, timelineFrom(game.deal(deal)));
}

export function withHelp<S, A>(round: Round<S, A>): Round<S, A> {
  const { id, game, deal } = round;
  return roundOn({ id, game, deal, assisted: true }, timelineOf(round));
}

export function stateOf<S, A>(round: Round<S, A>): S {
  return timelineOf(round).state;
}

export function statusOf(round: Round): Status {
  return round.game.status(stateOf(round));
}

/** How many steps have been made. */
export function lengthOf(round: Round): number {
  return timelineOf(round).last?.count ?? 0;
}

/** Milliseconds on the round's clock at its last step. */
export function timeOf(round: Round): number {
  return timelineOf(round).last?.time ?? 0;
}

export function scoreOf(round: Round): number {
  return round.game.score?.(stateOf(round)) ?? timeOf(round);
}

/** The moves that were made after the first `count`. */
export function movesAfter<A>(round: Round<unknown, A>, count: number): Move<A>[] {
  const moves: Move<A>[] = [];
  for (const move of backwards(timelineOf(round))) {
    if (count + moves.length >= lengthOf(round)) break;
    moves.push(move);
  }
  return moves.reverse();
}

export function lastMove<A>(round: Round<unknown, A>): Move<A> | undefined {
  return timelineOf(round).last ?? undefined;
}

/** The move that a redo would make first. */
export function nextMove<A>(round: Round<unknown, A>): Move<A> | undefined {
  return timelineOf(round).ahead?.link;
}

/** The state after an action, or null if the rules refuse it or the round is over. */
export function advance<S, A>(game: Game<S, A>, state: S, action: A): S | null {
  return game.status(state) === 'playing' ? game.step(state, action) : null;
}

export function play<S, A>(round: Round<S, A>, action: A, gap: number): Round<S, A> | null {
  const state = advance(round.game, stateOf(round), action);
  return state && roundOn(round, extended(timelineOf(round), { action, gap }, state));
}

/** The round after these moves, as far as the rules allow them. */
export function playAll<S, A>(round: Round<S, A>, moves: Iterable<Move<A>>): Round<S, A> {
  let timeline = timelineOf(round);
  for (const move of moves) {
    const state = advance(round.game, timeline.state, move.action);
    if (!state) break;
    timeline = extended(timeline, move, state);
  }
  return roundOn(round, timeline);
}

/** The same deal, played by its game's winning line. */
export function winningRound<S, A>({ game, deal, id }: Round<S, A>): Round<S, A> {
  const moves = (game.winningLine?.(deal) ?? []).map((action) => ({ action, gap: 0 }));
  return playAll(startRound(game, deal, id), moves);
}

/** The round as it stood after this many steps, with the rest still to come. */
export function rewound<S, A>(round: Round<S, A>, position: number): Round<S, A> {
  return roundOn(round, movedTo(round.game, timelineOf(round), position));
}

/** Takes back the player's last move, with whatever followed from it by itself. */
export function undo<S, A>(round: Round<S, A>): Round<S, A> | null {
  const { game } = round;
  let position = lengthOf(round);
  if (!game.undoable || position === 0 || statusOf(round) !== 'playing') return null;
  for (const { action } of backwards(timelineOf(round))) {
    position--;
    if (!game.isAutomatic?.(action)) break;
  }
  return withHelp(rewound(round, position));
}

export function redo<S, A>(round: Round<S, A>): Round<S, A> | null {
  let steps = 0;
  for (const { action } of onwards(timelineOf(round))) {
    if (steps > 0 && !round.game.isAutomatic?.(action)) break;
    steps++;
  }
  return steps === 0 ? null : rewound(round, lengthOf(round) + steps);
}
