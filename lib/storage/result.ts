import * as v from 'valibot';
import { Count, Name, VARIANT_FIELDS } from './fields';

/**
 * Best first. An endless round is `ended` by a new game; an unfinished one is `left` when another
 * takes its place.
 */
export const OUTCOMES = ['won', 'ended', 'lost', 'left'] as const;

const LAST_MOMENT = Date.UTC(9999, 0);

export const ResultSchema = v.object({
  round: Name,
  ...VARIANT_FIELDS,
  outcome: v.picklist(OUTCOMES),
  score: Count,
  assisted: v.boolean(),
  /** When the round ended, in milliseconds since 1970. */
  at: v.pipe(Count, v.maxValue(LAST_MOMENT)),
  /** How many resets of the tally came before it; -1 if it was imported from before any. */
  period: v.pipe(v.number(), v.safeInteger()),
});

export type Result = v.InferOutput<typeof ResultSchema>;
export type Ending = Omit<Result, 'at' | 'period'>;
export type Variant = Pick<Result, keyof typeof VARIANT_FIELDS>;

/** A round that is won twice, in two tabs, has one key and so counts once. */
export function resultKey({ round, outcome }: Pick<Result, 'round' | 'outcome'>): string {
  return `${round}.${outcome}`;
}
