// Reads the links of versions 1 and 2, which list every action and have no sender and no marks.
import { MOST_ACTIONS, roundFromLog, TOO_MANY_ACTIONS } from '@/lib/engine/log';
import { DAMAGED } from '@/lib/engine/packedRound';
import { unpack } from '@/lib/engine/packing';
import type { Parsed } from '@/lib/engine/parsed';
import { type Round, stateOf, statusOf } from '@/lib/engine/round';
import type { Deal, Rules } from '@/lib/engine/rules';

const TICK_MS = 10;
/** The longest wait between two steps of a version 1 link, whose times included pauses. */
const LONGEST_VERSION_1_GAP_MS = 1100;

export async function readOldMoves(
  rules: Rules,
  deal: Deal,
  [version, rulesVersion]: readonly number[],
  text: string,
): Promise<Parsed<Round>> {
  // Version 1 kept the times only for levels that replay in real time.
  const lists = rules.replaysInRealTime || version > 1 ? 2 : 1;
  const numbers = await unpack(text, lists * MOST_ACTIONS).catch(() => []);
  if (numbers.length > lists * MOST_ACTIONS) return { problem: TOO_MANY_ACTIONS };
  const count = Math.ceil(numbers.length / lists);
  if (count === 0 || !rulesVersion || (version > 1 && numbers.length !== lists * count))
    return { problem: DAMAGED };

  const longest = version > 1 ? Infinity : LONGEST_VERSION_1_GAP_MS;
  const gaps = numbers.slice(count).map((ticks) => Math.min(ticks * TICK_MS, longest));
  const log = { rulesVersion, deal, actions: numbers.slice(0, count), gaps };
  const read = roundFromLog(rules, log, 'replay');
  if ('problem' in read) return read;
  if (!rules.level.endless && statusOf(read.value) === 'playing') return { problem: DAMAGED };
  const problem = await rules.verify(stateOf(read.value));
  return problem ? { problem } : read;
}
