import * as v from 'valibot';
import { countedAs, type Result } from '@/lib/stats/result';
import { Count, Mark, StartingScore } from './fields';
import { CODE_LENGTH, codesOf, sizeOf, union, without } from './winCodes';

const Codes = v.pipe(
  v.string(),
  v.check((codes) => codes.length % CODE_LENGTH === 0),
);

/** The count of games won. It names each win, so one that arrives twice counts once. */
export const TallySchema = v.object({
  kind: v.literal('tally'),
  id: v.literal('wins'),
  /** The fetched score, or null until it has arrived. */
  start: v.nullable(StartingScore),
  resets: Count,
  /** The browser that fetched this score had been played in, so an unused one gives way to it. */
  used: Mark,
  /** The wins that count, and those that a reset has taken off the count. */
  counted: Codes,
  cleared: Codes,
});

export type Tally = v.InferOutput<typeof TallySchema>;

export const NEW_TALLY: Tally = {
  kind: 'tally',
  id: 'wins',
  start: null,
  resets: 0,
  counted: '',
  cleared: '',
};

/** A win that either copy has cleared stays cleared. The start is that of the copy with more resets. */
export function mergeTallies(one: Tally, other: Tally): Tally {
  const order =
    one.resets - other.resets ||
    Number(one.used ?? 0) - Number(other.used ?? 0) ||
    (one.start ?? -1) - (other.start ?? -1);
  const stillCounted = (tally: Tally, { cleared }: Tally): string =>
    tally.cleared === cleared ? tally.counted : without(tally.counted, cleared);
  return {
    ...(order >= 0 ? one : other),
    counted: union(stillCounted(one, other), stillCounted(other, one)),
    cleared: union(one.cleared, other.cleared),
  };
}

export function codesOfWins(results: readonly Result[]): string {
  return codesOf(results.filter(({ outcome }) => outcome === 'won').map(countedAs));
}

export function withWins(tally: Tally, results: readonly Result[]): Tally {
  return mergeTallies(tally, { ...NEW_TALLY, counted: codesOfWins(results) });
}

export function afterReset({ resets, counted, cleared }: Tally): Tally {
  return { ...NEW_TALLY, resets: resets + 1, cleared: union(counted, cleared) };
}

/** What the dashboard shows. It is null while the starting score is unknown. */
export function countOf({ start, counted }: Tally): number | null {
  return start === null ? null : start + sizeOf(counted);
}

/** How many wins there have ever been, before and after any reset. */
export function winsEver({ counted, cleared }: Tally): number {
  return sizeOf(counted) + sizeOf(cleared);
}
