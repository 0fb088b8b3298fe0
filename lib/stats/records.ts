// The one judge of records. Nothing about a record is stored: it is worked out from the results.
import type { Measure } from '@/lib/engine/game';
import { byVariant, isMarked, measureOf, OUTCOMES, type Result } from './result';

type Scored = Pick<Result, 'score' | 'ms'>;

const hundredths = (ms: number): number => ms - (ms % 10);

/** Above 0 if a score is better than another. */
function lead(measure: Measure, score: number, other: number): number {
  return measure === 'points' ? score - other : other - score;
}

/** By how much a score is better than another. Times are compared as the clock shows them. */
export function shownLead(measure: Measure, score: number, other: number): number {
  return measure === 'time' ? hundredths(other) - hundredths(score) : lead(measure, score, other);
}

/** By how much one round was quicker, in a level whose ties go by time. Older results have no time. */
export function timeLead({ ms }: Scored, other: Scored): number {
  return ms === undefined || other.ms === undefined ? 0 : shownLead('time', ms, other.ms);
}

/** Above 0 if the first score is the better as a player sees them, and 0 for a tie. */
export function compareScores(measure: Measure, one: Scored, other: Scored): number {
  return shownLead(measure, one.score, other.score) || timeLead(one, other);
}

/** The score with which a result competes for the record, if it does. */
export function recordScoreOf(result: Result): number | undefined {
  return result.best ?? (result.outcome === 'won' && !isMarked(result) ? result.score : undefined);
}

/** Above 0 if the first of two results that compete for a record is the better. */
function recordLead(measure: Measure, one: Result, other: Result): number {
  const hasTime = ({ ms }: Result): number => Number(ms !== undefined);
  return (
    lead(measure, recordScoreOf(one)!, recordScoreOf(other)!) ||
    hasTime(one) - hasTime(other) ||
    timeLead(one, other)
  );
}

/** The results of one variant that compete for its record, best first. Of equals, the earlier leads. */
export function ranked<R extends Result>(results: readonly R[], measure: Measure): R[] {
  return results
    .filter((result) => recordScoreOf(result) !== undefined)
    .sort((a, b) => recordLead(measure, b, a) || a.at - b.at);
}

export function recordAmong(results: readonly Result[], measure: Measure): number | undefined {
  const [best] = ranked(results, measure);
  return best && recordScoreOf(best);
}

function recordsInTurn<R extends Result>(results: readonly R[], measure: Measure): R[] {
  const records: R[] = [];
  for (const result of results) {
    const last = records.at(-1);
    if (recordScoreOf(result) !== undefined && (!last || recordLead(measure, result, last) > 0))
      records.push(result);
  }
  return records;
}

/** Every result that was its variant's record in its time. @param results Oldest first. */
export function everyRecord<R extends Result>(results: readonly R[]): Set<R> {
  const variants = [...byVariant(results).values()];
  return new Set(variants.flatMap((some) => recordsInTurn(some, measureOf(some[0]))));
}

/** Above 0 if a result is the better of two: by its outcome, then by having no mark, then by its score. */
export function compareResults(one: Result, other: Result, measure: Measure): number {
  return (
    OUTCOMES.indexOf(other.outcome) - OUTCOMES.indexOf(one.outcome) ||
    Number(isMarked(other)) - Number(isMarked(one)) ||
    lead(measure, one.score, other.score) ||
    (other.ms ?? 0) - (one.ms ?? 0) ||
    other.at - one.at
  );
}

/** The try that stands for a deal which was played more than once. */
export function bestTry<R extends Result>(tries: readonly R[], measure: Measure): R | undefined {
  return tries.toSorted((a, b) => compareResults(b, a, measure))[0];
}
