import { isNamedByParameters, readAddress, writeAddress } from './address';
import { type Game, LONGEST_TIMED_GAP } from './game';
import { logOf, MOST_ACTIONS, roundFromLog, TOO_MANY_ACTIONS } from './log';
import { pack, unpack } from './packing';
import type { Parsed } from './parsed';
import { type Round, statusOf } from './round';

const LINK_VERSION = 2;
/** A link keeps time to this many milliseconds. */
const TICK_MS = 10;
/** The largest number that a link can hold. */
const MOST_TICKS = 2 ** 28 - 1;

async function writeLink(version: number, round: Round, ticks: readonly number[]): Promise<string> {
  const { rules, deal, actions } = logOf(round);
  const day = version > 1 && deal.daily ? `&day=${deal.daily}` : '';
  const moves = await pack([...actions, ...ticks]);
  return `v=${version}.${rules}&${writeAddress(round.game, deal)}${day}&moves=${moves}`;
}

/** What follows the `#` in a link that plays a round at once. Only a timed game's has its pace. */
export function writeReplay(round: Round): Promise<string> {
  const gaps = round.game.timed ? logOf(round).gaps : [];
  return writeLink(
    1,
    round,
    gaps.map((gap) => Math.round(gap / TICK_MS)),
  );
}

/** What follows the `#` in a link to race or watch. Each move is at the tick that its clock showed. */
export function writeResult(round: Round): Promise<string> {
  let time = 0;
  const ticks = logOf(round).gaps.map((gap) => {
    const before = Math.floor(time / TICK_MS);
    return Math.min(MOST_TICKS, Math.floor((time += gap) / TICK_MS) - before);
  });
  return writeLink(LINK_VERSION, round, ticks);
}

/** Reads a link of either version. */
export async function readReplay(game: Game, params: URLSearchParams): Promise<Parsed<Round>> {
  const [version, rules] = (params.get('v') ?? '').split('.').map(Number);
  if (version > LINK_VERSION) return { problem: 'It was made by a newer version of Arcado.' };
  if (version !== 1 && version !== LINK_VERSION)
    return { problem: 'What follows its # is not a replay.' };

  const { deal, problem } = readAddress(game, params);
  if (problem) return { problem };
  const lists = game.timed || version > 1 ? 2 : 1;
  // A link at the end of a sentence often takes the punctuation with it.
  const text = (params.get('moves') ?? '').replace(/[.,;:!?)\]>"'\s]{1,4}$/, '');
  const numbers = await unpack(text, lists * MOST_ACTIONS).catch(() => null);
  if (numbers && numbers.length > lists * MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
  const damaged = { problem: 'Its replay is cut short or damaged.' };
  if (!numbers?.length || !rules || (deal.seed === undefined && !isNamedByParameters(game, deal)))
    return damaged;

  const count = Math.ceil(numbers.length / lists);
  if (version > 1 && numbers.length !== lists * count) return damaged;
  const longest = version > 1 ? Infinity : LONGEST_TIMED_GAP;
  const gaps = numbers.slice(count).map((ticks) => Math.min(ticks * TICK_MS, longest));
  const log = { rules, deal: { seed: 0, ...deal }, actions: numbers.slice(0, count), gaps };
  const round = roundFromLog(game, log, 'replay');
  return 'value' in round && !game.endless && statusOf(round.value) === 'playing' ? damaged : round;
}
