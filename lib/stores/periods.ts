import * as v from 'valibot';
import { Count, StartingScore } from '@/lib/storage/fields';
import { createRecordStore } from './records';
import { results } from './results';
import { latestSummary } from './summary';

const PeriodSchema = v.object({
  /** Null until the score has arrived. */
  start: v.nullable(StartingScore),
  /** How many resets lie behind it, in any browser. Without an import, that is its number. */
  resets: v.optional(Count),
});
export type Period = v.InferOutput<typeof PeriodSchema>;

/** Each reset opens a period, numbered from 0, and so clears every win of the earlier ones. */
export const periods = createRecordStore('tally', { version: 1, schema: PeriodSchema });

/** Results name their period too, so a damaged period record cannot revive an older count. */
export function currentPeriod(): number {
  const opened = Object.keys(periods.all()).map(Number).filter(Number.isSafeInteger);
  const played = Object.values(results.all()).map(({ period }) => period);
  return [...opened, ...played].reduce(
    (latest, period) => Math.max(latest, period),
    latestSummary()?.period ?? 0,
  );
}

export function periodNow(): Required<Period> {
  const current = currentPeriod();
  const { start = null, resets = current } = periods.all()[current] ?? {};
  return { start, resets };
}
