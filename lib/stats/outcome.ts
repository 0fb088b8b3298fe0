import type { Measure } from '@/lib/engine/manifest';
import { scoreText } from '@/lib/games/words';
import type { Result } from '@/lib/storage/result';

/** What follows a result that sets no record, wherever it goes. */
export function markText({ assisted, again }: Result): string {
  return assisted ? ' (assisted)' : again ? ' (again)' : '';
}

/** A result in a few words, such as `Won in 31 moves (assisted)`. */
export function outcomeText(result: Result, measure: Measure): string {
  const { outcome, score } = result;
  const figure = scoreText(measure, score);
  const byPoints = measure === 'points';
  const words = {
    won: `Won ${byPoints ? 'with' : 'in'} ${figure}`,
    ended: `Scored ${figure}`,
    lost: `Lost ${byPoints ? 'with' : 'after'} ${figure}`,
    left: `Unfinished, at ${figure}`,
  };
  return words[outcome] + markText(result);
}
