import { dealAddress } from '@/lib/engine/address';
import { packRound } from '@/lib/engine/packedRound';
import { readResultLink } from '@/lib/links/resultLink';
import { dayLink, resultLink } from '@/lib/links/writing';

export const sender = (name, edits = 1, id = name.toLowerCase().padEnd(14, '0')) => ({
  id,
  name,
  edits,
});

/** What follows the `#` of a link to a round. */
export const linkOf = async (round, from, marks = {}) =>
  resultLink(from, dealAddress(round.rules, round.deal), await packRound(round, marks));

/** The same for some of a day's four. */
export async function dayLinkOf(rounds, from, marks = {}) {
  const packed = rounds.map(async (round) => [
    round.rules.level.game.id,
    await packRound(round, marks),
  ]);
  return dayLink(from, rounds[0].deal.daily, Object.fromEntries(await Promise.all(packed)));
}

/** The round that a link gives as its `value`, or the `problem` with it. */
export async function roundIn(rules, hash, today = '2030-01-01') {
  const read = await readResultLink(rules, new URLSearchParams(hash), today);
  return read.value ? { value: read.value.round } : read;
}
