import { variantKey } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import type { LevelInfo, Manifest } from '@/lib/engine/manifest';
import { OUTCOMES, type Result, type Variant } from '@/lib/storage/result';
import { variantName } from './names';
import { keyOf, recordAmong } from './records';

/** No level has a larger board. */
const LARGEST_SIZE = 10;

/** The figures of one level, at one size and with one set of its own parameters. */
export interface VariantStats {
  key: string;
  game: Manifest;
  level: LevelInfo;
  /** Such as `Classic`, `Endless 8×8` or `Trail, stage 12`. */
  name: string;
  /** Oldest first. */
  rounds: Result[];
  won: number;
  record?: number;
  /** The mean score of the rounds that were won, or in an endless level that ended. */
  average?: number;
}

/** Each round once, with its best outcome, oldest first. */
export function roundsPlayed(results: Iterable<Result>): Result[] {
  const rank = ({ outcome }: Result): number => OUTCOMES.indexOf(outcome);
  const rounds = new Map<string, Result>();
  for (const result of results) {
    const other = rounds.get(result.round);
    if (!other || rank(result) < rank(other)) rounds.set(result.round, result);
  }
  return [...rounds.values()].sort((a, b) => a.at - b.at);
}

export function averageOf(rounds: readonly Result[]): number | undefined {
  const done = rounds.filter(({ outcome }) => outcome === 'won' || outcome === 'ended');
  return done.length > 0
    ? done.reduce((sum, { score }) => sum + score, 0) / done.length
    : undefined;
}

/** A game's figures for each variant that has any, in the order of its levels and sizes. */
export function statsOf(
  game: Manifest,
  played: readonly Result[],
  bests: Readonly<Record<string, number>>,
): VariantStats[] {
  return game.levels.flatMap((level) => {
    const groups = new Map<string, { variant: Partial<Variant>; rounds: Result[] }>();
    // An endless round has a best score before it has a result.
    for (const size of range(LARGEST_SIZE + 1)) {
      const key = variantKey(game.id, level.id, size);
      if (key in bests) groups.set(key, { variant: { size }, rounds: [] });
    }
    for (const result of played) {
      if (result.game !== game.id || result.level !== level.id) continue;
      const key = keyOf(result);
      if (!groups.has(key)) groups.set(key, { variant: result, rounds: [] });
      groups.get(key)!.rounds.push(result);
    }

    return [...groups]
      .map(([key, { variant, rounds }]) => ({
        key,
        game,
        level,
        name: variantName(level, variant),
        rounds,
        won: rounds.filter(({ outcome }) => outcome === 'won').length,
        record: bests[key] ?? recordAmong(rounds, level.measure)?.score,
        average: averageOf(rounds),
      }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  });
}
