import { isNamedByParameters, readAddress, writeAddress } from './address';
import { type Game, LONGEST_TIMED_GAP } from './game';
import { logOf, MOST_ACTIONS, roundFromLog, TOO_MANY_ACTIONS } from './log';
import { pack, unpack } from './packing';
import type { Parsed } from './parsed';
import { type Round, statusOf } from './round';

const LINK_VERSION = 1;
/** A link keeps a timed game's pace to the nearest this many milliseconds. */
const TICK_MS = 10;

/** What follows the `#` in the link to a round's replay. */
export async function writeReplay(round: Round): Promise<string> {
  const { rules, deal, actions, gaps } = logOf(round);
  const ticks = round.game.timed ? gaps.map((gap) => Math.round(gap / TICK_MS)) : [];
  const moves = await pack([...actions, ...ticks]);
  return `v=${LINK_VERSION}.${rules}&${writeAddress(round.game, deal)}&moves=${moves}`;
}

export async function readReplay(game: Game, params: URLSearchParams): Promise<Parsed<Round>> {
  const [version, rules] = (params.get('v') ?? '').split('.').map(Number);
  if (version > LINK_VERSION) return { problem: 'It was made by a newer version of Arcado.' };
  if (version !== LINK_VERSION) return { problem: 'What follows its # is not a replay.' };

  const { deal, problem } = readAddress(game, params);
  if (problem) return { problem };
  const lists = game.timed ? 2 : 1;
  // A link at the end of a sentence often takes the punctuation with it.
  const text = (params.get('moves') ?? '').replace(/[.,;:!?)\]>"'\s]{1,4}$/, '');
  const numbers = await unpack(text, lists * MOST_ACTIONS).catch(() => null);
  if (numbers && numbers.length > lists * MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
  const damaged = { problem: 'Its replay is cut short or damaged.' };
  if (!numbers?.length || !rules || (deal.seed === undefined && !isNamedByParameters(game, deal)))
    return damaged;

  const count = Math.ceil(numbers.length / lists);
  const gaps = numbers.slice(count).map((ticks) => Math.min(ticks * TICK_MS, LONGEST_TIMED_GAP));
  const log = { rules, deal: { seed: 0, ...deal }, actions: numbers.slice(0, count), gaps };
  const round = roundFromLog(game, log, 'replay');
  return 'value' in round && !game.endless && statusOf(round.value) === 'playing' ? damaged : round;
}
