import type { Deal, Game } from './game';
import type { Parsed } from './parsed';
import { lengthOf, movesAfter, playAll, type Round, startRound } from './round';
import type { Move } from './timeline';

export const MOST_ACTIONS = 100_000;
export const TOO_MANY_ACTIONS = 'It holds more than 100,000 actions.';

/** Moves as plain numbers. */
export interface Numbers {
  actions: number[];
  gaps: number[];
}

/** A round as plain numbers: what saves and links hold. */
export interface Log extends Numbers {
  /** The version of the rules that it was played by. */
  rules: number;
  deal: Deal;
}

export function numbersOf(game: Game, moves: readonly Move[]): Numbers {
  return {
    actions: moves.map(({ action }) => game.actions.encode(action)),
    gaps: moves.map(({ gap }) => gap),
  };
}

export function logOf(round: Round): Log {
  const { game, deal } = round;
  return { rules: game.version, deal, ...numbersOf(game, movesAfter(round, 0)) };
}

function* movesOf<A>(game: Game<unknown, A>, { actions, gaps }: Numbers): Generator<Move<A>> {
  for (const [index, code] of actions.entries()) {
    const action = game.actions.decode(code);
    if (action === undefined) return;
    yield { action, gap: gaps[index] ?? 0 };
  }
}

function isDealOf({ sizes }: Game, { size }: Deal): boolean {
  return size === undefined || (sizes !== undefined && size >= sizes.min && size <= sizes.max);
}

/** Rebuilds a round by playing it again, which is also what proves a log sound. */
export function roundFromLog<S, A>(game: Game<S, A>, log: Log, id: string): Parsed<Round<S, A>> {
  if (log.rules !== game.version)
    return {
      problem: `It was played by ${log.rules > game.version ? 'a newer' : 'an unknown'} version of the rules.`,
    };
  if (log.actions.length > MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
  if (!isDealOf(game, log.deal)) return { problem: 'Its board is not one of this game’s sizes.' };

  const round = playAll(startRound(game, log.deal, id), movesOf(game, log));
  return lengthOf(round) < log.actions.length
    ? { problem: `Its move ${lengthOf(round) + 1} is not a legal one.` }
    : { value: round };
}
