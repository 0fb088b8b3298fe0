import type { Level, Game } from '@/lib/engine/game';
import { variantName } from './names';
import { recordAmong } from './records';
import { byVariant, countedAs, type Result } from './result';

/** The figures of one level, at one size and with one set of its own parameters. */
export interface VariantStats {
  key: string;
  game: Game;
  level: Level;
  /** Such as `Classic`, `Endless 8×8` or `Trail, stage 12`. */
  name: string;
  /** Oldest first. */
  rounds: Result[];
  /** A daily's win counts once, however often it was won. */
  won: number;
  record?: number;
  /** The mean score of the rounds that were won, or in an endless level that ended. */
  average?: number;
}

function averageOf(rounds: readonly Result[]): number | undefined {
  const done = rounds.filter(({ outcome, again }) => ['won', 'ended'].includes(outcome) && !again);
  return done.length > 0
    ? done.reduce((sum, { score }) => sum + score, 0) / done.length
    : undefined;
}

/**
 * A game's figures for each variant that has any, in the order of its levels and sizes.
 * @param results Oldest first.
 */
export function statsOf(game: Game, results: readonly Result[]): VariantStats[] {
  return [...game.levels, game.made].flatMap((level) =>
    [...byVariant(results.filter((one) => one.game === game.id && one.level === level.id))]
      .map(([key, all]) => {
        const rounds = all.filter(({ played }) => played);
        const wins = rounds.filter(({ outcome }) => outcome === 'won');
        return {
          key,
          game,
          level,
          name: variantName(level, { size: all[0].size, own: all[0].own }),
          rounds,
          won: new Set(wins.map(countedAs)).size,
          record: recordAmong(all, level.measure),
          average: level.hasPuzzles || level.isMade ? undefined : averageOf(rounds),
        };
      })
      .filter(({ rounds, record }) => rounds.length > 0 || record !== undefined)
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
  );
}
