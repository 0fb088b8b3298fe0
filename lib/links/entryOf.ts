import { dealAddress } from '@/lib/engine/address';
import { hashOf } from '@/lib/engine/daily';
import { type Entry } from '@/lib/stats/entry';
import { dealtAs, gradeOf } from '@/lib/stats/grading';
import { keyOfDeal, keyOfVariant, type Variant } from '@/lib/stats/result';
import type { LinkedResult } from './resultLink';

/** A person has one entry for each deal. A daily's id starts with its date, so a day is read without the rest. */
export function entryId(deal: Variant & Pick<Entry, 'seed' | 'daily' | 'from'>): string {
  return deal.daily
    ? `${deal.daily}-${deal.from}-${keyOfVariant(deal)}`
    : `${deal.level}-${deal.from}-${hashOf(keyOfDeal(deal))}`;
}

/** What is filed of a link's round. A link that does not say who played it gives nothing. */
export function entryOf({ round, marks, moves }: LinkedResult): Entry | undefined {
  if (!round.sender || !moves) return;
  const { game, level, size, own, seed, daily, title } = dealtAs(round);
  const dealt = { game, level, size, own, seed, daily, title, from: round.sender.id };
  const link = { deal: dealAddress(round.rules, round.deal), moves };
  return { id: entryId(dealt), ...dealt, ...gradeOf(round), ...marks, link };
}
