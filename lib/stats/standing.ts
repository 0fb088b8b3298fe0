import type { Level } from '@/lib/engine/game';
import { scoreText } from '@/lib/engine/scores';
import { recordAmong } from './records';
import { byVariant, levelOf, oldestFirst, type Result } from './result';

const mostStars = (results: readonly Result[]): number =>
  Math.max(0, ...results.map(({ outcome, stars = 1 }) => (outcome === 'won' ? stars : 0)));

/**
 * What a player has to show for a level, in a word or two: the stars of all its stages, or else its record.
 * @param size Without it, the record is that of the size that was played last.
 */
export function standingIn(
  level: Level,
  results: readonly Result[],
  size?: number,
): string | undefined {
  const ofLevel = oldestFirst(results.filter((result) => levelOf(result) === level));
  const stages = byVariant(ofLevel.filter(({ own }) => own));
  const stars = [...stages.values()].reduce((sum, tries) => sum + mostStars(tries), 0);
  if (stars > 0) return `★ ${stars}`;

  const recordAt = (side?: number): number | undefined =>
    recordAmong(
      ofLevel.filter((result) => result.size === side && !result.own),
      level.measure,
    );
  const side = size ?? ofLevel.findLast((result) => recordAt(result.size) !== undefined)?.size;
  const record = recordAt(side);
  if (record === undefined) return;
  const isUnusual = size === undefined && side !== level.sizes?.usual;
  return (isUnusual ? `${side}×${side}: ` : '') + scoreText(level.measure, record);
}
