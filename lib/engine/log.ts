import type { Deal, Rules } from './rules';
import type { Parsed } from './parsed';
import { lengthOf, movesAfter, playAll, type Round, startRound } from './round';
import type { TimedAction } from './timeline';

export const MOST_ACTIONS = 100_000;
export const NEWER_RULES = 'It was played by a newer version of the rules.';
export const TOO_MANY_ACTIONS = 'It holds more than 100,000 actions.';

/** Moves as plain numbers. */
export interface Numbers {
  actions: number[];
  gaps: number[];
}

/** A round as plain numbers: what saves and links hold. */
export interface Log extends Numbers {
  rulesVersion: number;
  deal: Deal;
}

export function numbersOf(rules: Rules, moves: readonly TimedAction[]): Numbers {
  return {
    actions: moves.map(({ action }) => rules.actions.encode(action)),
    gaps: moves.map(({ gap }) => gap),
  };
}

export function logOf(round: Round): Log {
  const { rules, deal } = round;
  return { rulesVersion: rules.version, deal, ...numbersOf(rules, movesAfter(round, 0)) };
}

function* movesOf<A>(
  rules: Rules<unknown, A>,
  { actions, gaps }: Numbers,
): Generator<TimedAction<A>> {
  for (const [index, code] of actions.entries()) {
    const action = rules.actions.decode(code);
    if (action === undefined) return;
    yield { action, gap: gaps[index] ?? 0 };
  }
}

function isDealOf({ level: { sizes } }: Rules, { size }: Deal): boolean {
  return size === undefined || (sizes !== undefined && size >= sizes.min && size <= sizes.max);
}

/** Rebuilds a round by playing it again, which is also what proves a log sound. */
export function roundFromLog<S, A>(rules: Rules<S, A>, log: Log, id: string): Parsed<Round<S, A>> {
  if (log.rulesVersion > rules.version) return { problem: NEWER_RULES };
  if (log.actions.length > MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
  if (!isDealOf(rules, log.deal)) return { problem: 'Its board is not one of this game’s sizes.' };

  const round = playAll(startRound(rules, log.deal, id), movesOf(rules, log));
  return lengthOf(round) < log.actions.length
    ? { problem: `Its move ${lengthOf(round) + 1} is not a legal one.` }
    : { value: round };
}
