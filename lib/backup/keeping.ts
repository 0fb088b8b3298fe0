// Which results stay in the journal, and which keep their moves.
import { dailyDate } from '@/lib/engine/daily';
import type { Measure } from '@/lib/engine/manifest';
import { GAMES } from '@/lib/games/catalog';
import { addDays, type Day } from '@/lib/stats/days';
import { keyOf, recordAmong } from '@/lib/stats/records';
import { type Result, resultKey, type Variant } from '@/lib/storage/result';
import type { Save } from '@/lib/storage/save';

const LATEST_IN_JOURNAL = 50;
/** Enough for an average of twelve. */
const LATEST_OF_A_VARIANT = 12;
const LATEST_WITH_MOVES = 500;
export const DAYS_IN_JOURNAL = 7;

export function measureOf({ game, level }: Variant): Measure {
  const levels = GAMES.find(({ id }) => id === game)?.levels;
  return levels?.find(({ id }) => id === level)?.measure ?? 'time';
}

function byVariant(results: readonly Result[]): Result[][] {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const key = keyOf(result);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(result);
  }
  return [...groups.values()];
}

const keysOf = (results: (Result | undefined)[]): Set<string> =>
  new Set(results.flatMap((result) => (result ? resultKey(result) : [])));

const recordIn = (rounds: Result[]): Result | undefined =>
  recordAmong(rounds, measureOf(rounds[0]));

/** The last date whose dailies the journal can do without. */
export function lastArchivedDay(today: Day): Day {
  return addDays(today, -DAYS_IN_JOURNAL);
}

/** What the dashboard and the games show at once, and what says that a save is over. @param all Oldest first. */
export function keysForJournal(
  all: readonly Result[],
  today: Day,
  saved: Readonly<Record<string, Save>>,
): Set<string> {
  const archived = lastArchivedDay(today);
  return keysOf([
    ...all.slice(-LATEST_IN_JOURNAL),
    ...all.filter(({ round }) => (dailyDate(round) ?? '') > archived || round in saved),
    ...byVariant(all).flatMap((rounds) => [
      recordIn(rounds),
      rounds.reduce((most, result) => ((result.stars ?? -1) > (most.stars ?? -1) ? result : most)),
      ...(rounds[0].own ? [] : rounds.slice(-LATEST_OF_A_VARIANT)),
    ]),
  ]);
}

/** The latest rounds, the latest unfinished ones, every record and every daily. @param all Oldest first. */
export function keysWithMoves(all: readonly Result[]): Set<string> {
  return keysOf([
    ...all.slice(-LATEST_WITH_MOVES),
    ...all.filter(({ outcome }) => outcome === 'left').slice(-LATEST_WITH_MOVES),
    ...all.filter(({ round, beat }) => beat !== undefined || dailyDate(round)),
    ...byVariant(all).map(recordIn),
  ]);
}
