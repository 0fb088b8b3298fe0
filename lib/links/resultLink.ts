// Reads a link that holds one round, of any version.
import { dailyDeal, isNamedByParameters, readAddress } from '@/lib/engine/address';
import { DAMAGED, type Marks, unpackRound } from '@/lib/engine/packedRound';
import type { Parsed } from '@/lib/engine/parsed';
import type { Round } from '@/lib/engine/round';
import type { Deal, Rules } from '@/lib/engine/rules';
import type { Day } from '@/lib/stats/days';
import { readOldMoves } from './oldResultLink';
import { readDaily } from './readDaily';
import { senderIn } from './sender';
import { LINK_VERSION } from './writing';

export const NEWER_LINK = 'It was made by a newer version of Arcado.';

export interface LinkedResult {
  round: Round;
  marks: Marks;
  /** The round as the link packed it. Versions 1 and 2 have none. */
  moves?: string;
  /** A version 1 link has no times to race against. */
  untimed?: true;
}

/** A link at the end of a sentence often takes the punctuation with it. A puzzle may have a `moves` of its own, which comes first. */
export const movesIn = (params: URLSearchParams): string =>
  (params.getAll('moves').at(-1) ?? '').replace(/[.,;:!?)\]>"'\s]{1,4}$/, '');

function dealIn(rules: Rules, params: URLSearchParams, today: Day): Parsed<Deal> {
  const { deal, problem } = readAddress(rules, params);
  if (problem) return { problem };
  if (isNamedByParameters(rules, deal)) return { value: { seed: 0, ...deal } };
  const daily = params.has('day') ? readDaily(rules, params, today) : undefined;
  if (deal.seed === undefined)
    return daily?.deal.daily
      ? { value: daily.deal as Deal }
      : { problem: daily?.problem ?? DAMAGED };
  // Version 2 named a daily by its seed as well. It is a daily only if its date deals that seed.
  const dated = daily?.deal.daily && dailyDeal(rules, daily.deal.daily, deal.size);
  const isDaily = dated && dated.seed === deal.seed && !rules.parameters.write(deal);
  return { value: isDaily ? dated : (deal as Deal) };
}

export async function readResultLink(
  rules: Rules,
  params: URLSearchParams,
  today: Day,
): Promise<Parsed<LinkedResult>> {
  const versions = (params.get('v') ?? '').split('.').map(Number);
  const [version] = versions;
  if (version > LINK_VERSION) return { problem: NEWER_LINK };
  if (!(version >= 1)) return { problem: 'What follows its # is not a replay.' };
  const [deal, moves, sender] = [dealIn(rules, params, today), movesIn(params), senderIn(params)];
  if ('problem' in deal) return deal;

  if (version < LINK_VERSION) {
    const read = await readOldMoves(rules, deal.value, versions, moves);
    if ('problem' in read) return read;
    return { value: { round: read.value, marks: {}, untimed: version === 1 || undefined } };
  }
  if (params.has('from') && !sender) return { problem: DAMAGED };
  const read = await unpackRound(rules, deal.value, moves);
  if ('problem' in read) return read;
  const { round, marks } = read.value;
  return { value: { round: { ...round, sender }, marks, moves: moves.replace(/\s/g, '') } };
}
