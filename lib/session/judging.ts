import { dailySeed } from '@/lib/engine/daily';
import type { Measure } from '@/lib/engine/manifest';
import { type Round, scoreOf, stateOf, statusOf, timeOf } from '@/lib/engine/round';
import { dealKey, isHonestWin, keyOf, lead, recordAmong } from '@/lib/stats/records';
import type { Result, Variant } from '@/lib/storage/result';
import { bests } from '@/lib/stores/bests';
import { met } from '@/lib/stores/met';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { currentPeriod } from '@/lib/stores/periods';
import { fromHistory } from './archive';
import { roundOf, variantOf } from './saving';

export type Marks = Pick<Result, 'again' | 'late'>;

export const keyOfDeal = (round: Round): string =>
  dealKey({ ...variantOf(round), seed: round.deal.seed });

/** Names a first position, which a practice round may share with a seed's deal. */
export const keyOfStart = ({ game, start }: Round): string =>
  `${game.id}#${dailySeed(game.level, JSON.stringify(start))}`;

/** Whether this browser has watched a round's deal, or played or been helped with it in another. */
export function isMet(round: Round, known: readonly Result[]): boolean {
  const key = keyOfDeal(round);
  return (
    (met.read(key) ?? met.read(keyOfStart(round))) !== undefined ||
    [...known, ...Object.values(saves.all())].some(
      (other) =>
        other.seed === round.deal.seed && other.round !== round.id && dealKey(other) === key,
    )
  );
}

export function resultsOfVariant(variant: Variant): Result[] {
  return Object.values(results.all()).filter((result) => keyOf(result) === keyOf(variant));
}

export function recordFor(variant: Variant, measure: Measure): number | undefined {
  return bests.all()[keyOf(variant)] ?? recordAmong(resultsOfVariant(variant), measure)?.score;
}

/** The round that holds the record which this one is played against, if its moves are kept. */
export async function recordRound<S, A>(
  round: Round<S, A>,
  measure: Measure,
): Promise<Round<S, A> | null> {
  const record = recordAmong(resultsOfVariant(variantOf(round)), measure);
  const moves = record && (await fromHistory(({ keptMoves }) => keptMoves(record)));
  return moves ? (roundOf(round.game, moves) as Round<S, A> | null) : null;
}

/** How a round came out. It sets no record until `withRecord` has said so. */
export function resultOf(round: Round, marks: Marks = {}): Result {
  const { id, game, deal, assisted } = round;
  const outcome = statusOf(round) === 'won' ? 'won' : game.endless ? 'ended' : 'lost';
  return {
    round: id,
    ...variantOf(round),
    seed: deal.seed,
    outcome,
    score: scoreOf(round),
    stars: outcome === 'lost' ? 0 : game.stars?.(stateOf(round), timeOf(round)),
    assisted,
    ...marks,
    at: Date.now(),
    period: currentPeriod(),
  };
}

export function withRecord(result: Result, record: number | undefined, measure: Measure): Result {
  const { outcome, score, assisted, again } = result;
  const counts = isHonestWin(result) || (outcome === 'ended' && score > 0 && !assisted && !again);
  const beats = record === undefined || lead(measure, score, record) > 0;
  return counts && beats ? { ...result, beat: record ?? score } : result;
}
