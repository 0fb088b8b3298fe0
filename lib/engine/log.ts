import type { Deal, Game } from './game';
import type { Parsed } from './parsed';
import { advance, type Round, startRound, type Step } from './round';

export const MOST_ACTIONS = 100_000;
export const TOO_MANY_ACTIONS = 'It holds more than 100,000 actions.';

/** A round as plain numbers: what saves and links hold. */
interface Log {
  /** The version of the rules that it was played by. */
  rules: number;
  deal: Deal;
  actions: number[];
  gaps: number[];
}

export function logOf({ game, deal, steps }: Round): Log {
  return {
    rules: game.version,
    deal,
    actions: steps.map(({ action }) => game.actions.encode(action)),
    gaps: steps.map(({ gap }) => gap),
  };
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

  const round = startRound(game, log.deal, id);
  const steps: Step<S, A>[] = [];
  for (const [index, code] of log.actions.entries()) {
    const action = game.actions.decode(code);
    const state =
      action === undefined ? null : advance(game, steps.at(-1)?.state ?? round.start, action);
    if (action === undefined || !state)
      return { problem: `Its move ${index + 1} is not a legal one.` };
    steps.push({ action, state, gap: log.gaps[index] ?? 0 });
  }
  return { value: { ...round, steps } };
}
