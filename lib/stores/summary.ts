import * as v from 'valibot';
import { Count, Moment } from '@/lib/storage/fields';
import { createRecordStore } from './records';

const SummarySchema = v.object({
  revision: Count,
  /** The archive has this many wins of this period, and once had `missing` more. */
  period: Count,
  wins: Count,
  missing: Count,
  /** The keys of those wins that are, or may still be, in the journal too. */
  counted: v.array(v.string()),
  /** The last run of dailies before those that the journal holds. */
  run: v.optional(v.object({ day: v.string(), at: Moment, length: Count })),
});

/** What a page needs to know of the archive without opening it. */
export type Summary = v.InferOutput<typeof SummarySchema>;

/** By revision, so that a slow tab can never put an older one in the place of a newer. */
export const summaries = createRecordStore('summary', { version: 1, schema: SummarySchema });

export function latestSummary(all = summaries.all()): Summary | undefined {
  return Object.values(all).sort((a, b) => b.revision - a.revision)[0];
}
