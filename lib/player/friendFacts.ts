// The facts of the league: who the player is, who their friends are, and what those have sent.
import * as v from 'valibot';
import { comparePrecedence } from '@/lib/stats/entry';
import { OUTCOMES } from '@/lib/stats/result';
import { Count, Day, Id, MadeQuery, Mark, Title } from './fields';
import { compareAsText } from './merging';
import { Seed, Stars, VARIANT_FIELDS } from './savedRound';

export const Name = v.pipe(v.string(), v.maxLength(300));

export const SENDER_FIELDS = { id: Id, name: Name, edits: Count };

/** What the player has said of a friend: another name for them, that they are another id's person, or that they are to be left out. */
export const FriendNote = v.object({
  name: v.optional(Name),
  sameAs: v.optional(Id),
  removed: Mark,
});

/** An `Entry`, which explains these fields. */
export const EntrySchema = v.object({
  kind: v.literal('entry'),
  id: Id,
  from: Id,
  ...VARIANT_FIELDS,
  seed: v.optional(Seed),
  daily: v.optional(Day),
  title: v.optional(Title),
  outcome: v.picklist(OUTCOMES),
  score: Count,
  ms: v.optional(Count),
  stars: Stars,
  assisted: Mark,
  again: Mark,
  late: Mark,
  link: v.object({ deal: MadeQuery, moves: v.pipe(v.string(), v.regex(/^[\w-]+$/)) }),
});

type StoredEntry = v.InferOutput<typeof EntrySchema>;

export function mergeEntries(one: StoredEntry, other: StoredEntry): StoredEntry {
  const order = comparePrecedence(one, other) || compareAsText(one.link, other.link);
  return order >= 0 ? one : other;
}
