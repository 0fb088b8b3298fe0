import type { Measure } from '@/lib/engine/game';
import { ranked, recordScoreOf, shownLead, timeLead } from './records';
import type { Result } from './result';

/**
 * How far a result is ahead of all the others, if it is: in its score, or else in the time that
 * breaks a tie. A first round is ahead of none.
 */
export function recordMargin(
  result: Result,
  ofItsVariant: readonly Result[],
  measure: Measure,
): { by: number; measure: Measure } | undefined {
  const [best] = ranked(
    ofItsVariant.filter(({ id }) => id !== result.id),
    measure,
  );
  if (!best || recordScoreOf(result) !== result.score) return;
  const by = shownLead(measure, result.score, recordScoreOf(best)!);
  const margin =
    by === 0 ? { by: timeLead(result, best), measure: 'time' as const } : { by, measure };
  return margin.by > 0 ? margin : undefined;
}
