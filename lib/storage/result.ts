import * as v from 'valibot';
import { Count, ROUND_FIELDS, Seed, type VARIANT_FIELDS } from './fields';

/**
 * Best first. An endless round has `ended`; an unfinished one is `left` when another takes its
 * place, and can still be resumed.
 */
export const OUTCOMES = ['won', 'ended', 'lost', 'left'] as const;

/** Whatever was added since the first release is optional, so that a tab of it still counts these. */
export const RESULT_FIELDS = {
  ...ROUND_FIELDS,
  outcome: v.picklist(OUTCOMES),
  seed: v.optional(Seed),
  stars: v.optional(v.pipe(Count, v.maxValue(3))),
  /** It set a record: the one that it beat, or its own score if it was the first. */
  beat: v.optional(Count),
};

export const ResultSchema = v.object({
  ...RESULT_FIELDS,
  /** How many resets of the tally came before it; -1 if it was imported from before any. */
  period: v.pipe(v.number(), v.safeInteger()),
});

export type Result = v.InferOutput<typeof ResultSchema>;
export type Outcome = Result['outcome'];
export type Variant = Pick<Result, keyof typeof VARIANT_FIELDS>;

/** A round that is won twice, in two tabs, has one key and so counts once. */
export function resultKey({ round, outcome }: Pick<Result, 'round' | 'outcome'>): string {
  return `${round}.${outcome}`;
}
