// What a file would change. Nothing here writes.
import { isOver } from '@/lib/stats/unfinished';
import { type Result, resultKey } from '@/lib/storage/result';
import { lengthOfSave, type Save } from '@/lib/storage/save';
import { bests } from '@/lib/stores/bests';
import { met } from '@/lib/stores/met';
import { saves } from '@/lib/stores/saves';
import { seen } from '@/lib/stores/seen';
import { settings } from '@/lib/stores/settings';
import { latestSummary } from '@/lib/stores/summary';
import { currentPeriod, type Period, periodNow } from '@/lib/stores/periods';
import { countsIn } from '@/lib/stores/tally';
import { joinInto } from './archiving';
import type { Backup } from './format';

/** The small things of a file that localStorage lacks, by store. */
export interface Additions {
  periods: Record<string, Period>;
  saves: Record<string, Save>;
  bests: Record<string, number>;
  met: Record<string, number>;
  seen: Record<string, number[]>;
  settings: Record<string, Record<string, unknown>>;
}

export interface Plan {
  additions: Additions;
  /** How many of the file's results are new, are better than the one here, and change nothing. */
  added: number;
  bettered: number;
  known: number;
  /** Wins that a reset in the file takes off the count. */
  cleared: number;
  /** The settings in which the file differs from a choice made here, which stays. */
  staying: Record<string, unknown>;
  count: number;
}

export function resultsOf({ results }: Backup): Result[] {
  const current = currentPeriod();
  return results.map(({ inTally, ...result }) => ({ ...result, period: inTally ? current : -1 }));
}

/**
 * The tally starts from the score of the browser with more resets behind it, and of equals from
 * the higher. One that has never been played in has no say. No clock has any.
 */
function takesStart(file: Backup, hasResults: boolean): boolean {
  const { start, resets } = periodNow();
  const standing = (behind: number, played: boolean): number => (behind || played ? behind : -1);
  const order = standing(file.resets, file.results.length > 0) - standing(resets, hasResults);
  return (
    (order || file.start - (start ?? -1)) > 0 && (file.start !== start || file.resets !== resets)
  );
}

const chosen = (id: string): unknown => settings.all()[id]?.[id];

function wanted<T>(
  table: Record<string, T>,
  isWanted: (key: string, value: T) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([key, value]) => isWanted(key, value)));
}

/** Of some additions, those that this browser still lacks. */
export function lacking(offered: Additions): Additions {
  const longer = Object.values(offered.saves).flatMap((save) => {
    const mine = saves.all()[save.round];
    if (!mine) return save;
    const marks = { assisted: save.assisted || mine.assisted, again: save.again ?? mine.again };
    return lengthOfSave(save) > lengthOfSave(mine) ? { ...save, ...marks } : [];
  });
  return {
    periods: offered.periods,
    saves: Object.fromEntries(longer.map((save) => [save.round, save])),
    bests: wanted(offered.bests, (key, score) => score > (bests.all()[key] ?? 0)),
    met: wanted(offered.met, (key) => !(key in met.all())),
    seen: wanted(offered.seen, (key) => !(key in seen.all())),
    settings: wanted(offered.settings, (id) => chosen(id) === undefined),
  };
}

/** @param here Every result of this browser. */
export function planFor(backup: Backup, here: ReadonlyMap<string, Result>): Plan {
  const current = currentPeriod();
  const all = new Map(here);
  const changed = new Set(joinInto(all, resultsOf(backup)).map(resultKey));
  const before = [...changed].flatMap((key) => here.get(key) ?? []);
  const after = (result: Result): Result => all.get(resultKey(result))!;
  const winsIn = (results: Iterable<Result>): number =>
    [...results].filter((one) => countsIn(current, one)).length;

  const byKey = Object.fromEntries(backup.rounds.length > 0 ? all : []);
  const rounds = backup.rounds.filter((save) => {
    const left = byKey[resultKey({ ...save, outcome: 'left' })];
    return !isOver(save, byKey) && !(left && left.at >= save.at);
  });
  const { start, resets } = backup;
  const additions = lacking({
    periods: takesStart(backup, here.size > 0) ? { [current]: { start, resets } } : {},
    saves: Object.fromEntries(rounds.map((save) => [save.round, save])),
    bests: backup.bests,
    met: backup.met,
    seen: backup.seen,
    settings: Object.fromEntries(
      Object.entries(backup.settings).map(([id, value]) => [id, { [id]: value }]),
    ),
  });

  const cleared = winsIn(before) - winsIn(before.map(after));
  const gained = winsIn(all.values()) - winsIn(here.values()) + cleared;
  const summary = latestSummary();
  const missing = Math.max(0, (summary?.period === current ? summary.missing : 0) - gained);
  const differing = wanted(
    backup.settings,
    (id, value) => JSON.stringify(chosen(id) ?? value) !== JSON.stringify(value),
  );
  const bettered = before.filter(
    (one) => one.period === after(one).period || one.at !== after(one).at,
  ).length;
  return {
    additions,
    added: changed.size - before.length,
    bettered,
    known: backup.results.length - (changed.size - before.length) - bettered,
    cleared,
    staying: Object.fromEntries(Object.keys(differing).map((id) => [id, chosen(id)])),
    count:
      (additions.periods[current]?.start ?? periodNow().start ?? start) +
      winsIn(all.values()) +
      missing,
  };
}
