import * as v from 'valibot';
import { type Round, scoreOf } from '@/lib/engine/round';
import { Count, createRecordStore } from './records';

export const Name = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,39}$/));

/**
 * Best first. An endless round is `ended` by a new game; an unfinished one is `left` when another
 * takes its place.
 */
export const OUTCOMES = ['won', 'ended', 'lost', 'left'] as const;
const LAST_MOMENT = Date.UTC(9999, 0);

export const ResultSchema = v.object({
  round: Name,
  game: Name,
  level: Name,
  size: v.optional(Count),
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

/** One record for each way that a round ended. None is ever rewritten. */
export const results = createRecordStore('result', ResultSchema);

/** A round that is won twice, in two tabs, has one key and so counts once. */
export function resultKey({ round, outcome }: Pick<Result, 'round' | 'outcome'>): string {
  return `${round}.${outcome}`;
}

export function endingOf(round: Round, outcome: Result['outcome']): Ending {
  const { id, game, deal, assisted } = round;
  return {
    round: id,
    game: game.id,
    level: game.level,
    size: deal.size,
    outcome,
    score: scoreOf(round),
    assisted,
  };
}
