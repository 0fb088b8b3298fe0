import type { Level, Measure } from '@/lib/engine/game';
import { clockText, scoreText } from '@/lib/engine/scores';
import { measureOf, type Result, type Variant } from './result';

/** A score, with the time that breaks its ties if it has one. */
export function figureText(measure: Measure, { score, ms }: Pick<Result, 'score' | 'ms'>): string {
  return scoreText(measure, score) + (ms === undefined ? '' : ` in ${clockText(ms)}`);
}

/** A round's score, unless it was lost. */
export function entryText(entry: Variant & Pick<Result, 'outcome' | 'score'>): string {
  return entry.outcome === 'lost' ? 'not won' : scoreText(measureOf(entry), entry.score);
}

/** What follows a result that sets no record, wherever it goes. */
export function markText({ assisted, again, puzzle }: Partial<Result>): string {
  if (puzzle && assisted) return ' (missed)';
  return assisted ? ' (assisted)' : again ? ' (again)' : '';
}

/** A result in a few words, such as `Won in 31 moves (assisted)`. */
export function outcomeText(
  result: Pick<Result, 'outcome' | 'score'> & Partial<Result>,
  { measure, losesByGivingUp }: Level,
): string {
  const { outcome } = result;
  const figure = figureText(measure, result);
  const byPoints = measure === 'points';
  const words = {
    won: `Won ${byPoints ? 'with' : 'in'} ${figure}`,
    ended: `${measure === 'moves' ? 'Solved in' : 'Scored'} ${figure}`,
    lost: losesByGivingUp ? 'Given up' : `Lost ${byPoints ? 'with' : 'after'} ${figure}`,
    unfinished: `Unfinished, at ${figure}`,
  };
  return words[outcome] + markText(result);
}
