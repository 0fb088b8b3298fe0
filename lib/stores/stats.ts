import { dailyDate } from '@/lib/engine/daily';
import { variantKey } from '@/lib/engine/game';
import { range } from '@/lib/engine/grid';
import type { GameInfo, LevelInfo } from '@/lib/games/catalog';
import { addDays, type Day, dayOf, weekdayOf } from './calendar';
import { OUTCOMES, type Result } from './results';

const CALENDAR_WEEKS = 12;

/** The figures of one level at one size. */
export interface VariantStats {
  key: string;
  game: GameInfo;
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

/** A game's figures for each level and size that has any, in the catalog's order. */
export function statsOf(
  game: GameInfo,
  rounds: readonly Result[],
  bests: Readonly<Record<string, number>>,
): VariantStats[] {
  return game.levels.flatMap((level) => {
    const bySize = new Map<number | undefined, VariantStats>();
    function at(size?: number): VariantStats {
      if (!bySize.has(size)) {
        const key = variantKey(game.id, level.id, size);
        const name = [(game.levels.length > 1 || !size) && level.name, size && `${size}×${size}`]
          .filter(Boolean)
          .join(' ');
        bySize.set(size, {
          key,
          game,
          level,
          name,
          rounds: [],
          won: 0,
          assisted: 0,
          record: bests[key],
          streak: 0,
          longestStreak: 0,
        });
      }
      return bySize.get(size)!;
    }

    for (const result of rounds) {
      if (result.game === game.id && result.level === level.id) count(at(result.size), result);
    }
    // An endless round has a best score before it has a result.
    for (const [id, levelId, size] of Object.keys(bests).map((key) => key.split('-'))) {
      if (id === game.id && levelId === level.id) at(Number(size) || undefined);
    }
    return [...bySize].sort(([a = 0], [b = 0]) => a - b).map(([, stats]) => stats);
  });
}

export interface DayStats {
  day: Day;
  played: number;
  won: number;
}

/** Each day from the Monday eleven weeks back up to today. */
export function calendarOf(rounds: readonly Result[], today: Day): DayStats[] {
  const length = 7 * (CALENDAR_WEEKS - 1) + weekdayOf(today) + 1;
  const days = range(length).map((index) => ({
    day: addDays(today, index + 1 - length),
    played: 0,
    won: 0,
  }));
  const byDay = new Map(days.map((stats) => [stats.day, stats]));
  for (const { round, at, outcome } of rounds) {
    const stats = byDay.get(dailyDate(round) ?? dayOf(at));
    if (!stats) continue;
    stats.played++;
    if (outcome === 'won') stats.won++;
  }
  return days;
}
