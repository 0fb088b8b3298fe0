import * as v from 'valibot';
import { Count, createRecordStore } from './records';

const Name = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));

export const ResultSchema = v.object({
  round: Name,
  game: Name,
  level: Name,
  size: v.optional(Count),
  outcome: v.picklist(['won', 'lost']),
  score: Count,
  assisted: v.boolean(),
  /** When the round ended, in milliseconds since 1970. */
  at: v.pipe(Count, v.maxValue(8.64e15)),
  /** How many resets of the tally came before it. */
  period: Count,
});
export type Result = v.InferOutput<typeof ResultSchema>;

/** One record for each way that a round ended. None is ever rewritten. */
export const results = createRecordStore('result', ResultSchema);

/** A round that is won twice, in two tabs, has one key and so counts once. */
export function resultKey({ round, outcome }: Pick<Result, 'round' | 'outcome'>): string {
  return `${round}.${outcome}`;
}
