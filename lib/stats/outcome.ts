import type { Measure } from '@/lib/engine/manifest';
import { scoreText } from '@/lib/games/words';
import type { Result } from '@/lib/storage/result';

/** A result in a few words, such as `Won in 31 moves (assisted)`. */
export function outcomeText({ outcome, score, assisted, again }: Result, measure: Measure): string {
  const figure = scoreText(measure, score);
  const byPoints = measure === 'points';
  const words = {
    won: `Won ${byPoints ? 'with' : 'in'} ${figure}`,
    ended: `Scored ${figure}`,
    lost: `Lost ${byPoints ? 'with' : 'after'} ${figure}`,
    left: `Unfinished, at ${figure}`,
  };
  return words[outcome] + (assisted ? ' (assisted)' : again ? ' (again)' : '');
}
