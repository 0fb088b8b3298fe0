import { variantKey } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import type { LevelInfo, Manifest } from '@/lib/engine/manifest';
import { OUTCOMES, type Result, type Variant } from '@/lib/storage/result';

/** No level has a larger board. */
const LARGEST_SIZE = 10;

/** The figures of one level, at one size and with one set of its own parameters. */
export interface VariantStats extends Pick<Variant, 'size' | 'own'> {
  key: string;
  game: Manifest;
  level: LevelInfo;
  /** Such as `Classic`, `4×4` or `Endless 8×8`. */
  name: string;
  /** Oldest first. */
  rounds: Result[];
  won: number;
  assisted: number;
  record?: number;
  /** Wins in a row, now and at most. */
  streak: number;
  longestStreak: number;
}

export function keyOf({ game, level, size, own }: Variant): string {
  return variantKey(game, level, size) + (own ? `?${own.query}` : '');
}

export function isSameVariant(one: Variant, other: Variant): boolean {
  return keyOf(one) === keyOf(other);
}

/** Each round once, with its best outcome, oldest first. */
export function roundsPlayed(results: Readonly<Record<string, Result>>): Result[] {
  const rank = ({ outcome }: Result): number => OUTCOMES.indexOf(outcome);
  const rounds = new Map<string, Result>();
  for (const result of Object.values(results)) {
    const other = rounds.get(result.round);
    if (!other || rank(result) < rank(other)) rounds.set(result.round, result);
  }
  return [...rounds.values()].sort((a, b) => a.at - b.at);
}

function count(stats: VariantStats, result: Result): void {
  stats.rounds.push(result);
  stats.streak = result.outcome === 'won' ? stats.streak + 1 : 0;
  stats.longestStreak = Math.max(stats.longestStreak, stats.streak);
  if (result.outcome !== 'won') return;
  stats.won++;
  if (result.assisted) stats.assisted++;
  else
    stats.record = (stats.level.measure === 'points' ? Math.max : Math.min)(
      stats.record ?? result.score,
      result.score,
    );
}

/** A game's figures for each variant that has any, in the order of its levels and sizes. */
export function statsOf(
  game: Manifest,
  rounds: readonly Result[],
  bests: Readonly<Record<string, number>>,
): VariantStats[] {
  return game.levels.flatMap((level) => {
    const variants = new Map<string, VariantStats>();
    function at({ size, own }: Partial<Variant>): VariantStats {
      const key = keyOf({ game: game.id, level: level.id, size, own });
      if (!variants.has(key)) {
        const parts = [(game.levels.length > 1 || !size) && level.name, size && `${size}×${size}`];
        const name = [...parts, own?.name].filter(Boolean).join(' ');
        const figures = { rounds: [], won: 0, assisted: 0, streak: 0, longestStreak: 0 };
        variants.set(key, { key, game, level, size, own, name, record: bests[key], ...figures });
      }
      return variants.get(key)!;
    }

    for (const result of rounds) {
      if (result.game === game.id && result.level === level.id) count(at(result), result);
    }
    // An endless round has a best score before it has a result.
    for (const size of range(LARGEST_SIZE + 1)) {
      if (variantKey(game.id, level.id, size) in bests) at({ size: size || undefined });
    }
    return [...variants.values()].sort((a, b) =>
      a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
  });
}
