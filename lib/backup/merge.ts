import { type Result, resultKey } from '@/lib/storage/result';
import { bests } from '@/lib/stores/bests';
import { useNotices } from '@/lib/stores/notices';
import { setPhoto } from '@/lib/stores/photo';
import { eraseRecords } from '@/lib/stores/records';
import { results } from '@/lib/stores/results';
import { settings } from '@/lib/stores/settings';
import { currentPeriod, periods } from '@/lib/stores/tally';
import { type Backup, BACKUP_VERSION } from './file';

export function makeBackup(): Backup {
  const current = currentPeriod();
  return {
    app: 'arcado',
    version: BACKUP_VERSION,
    start: periods.all()[current]?.start ?? null,
    results: Object.values(results.all())
      .sort((a, b) => a.at - b.at)
      .map(({ period, ...result }) => ({ ...result, inTally: period === current })),
    bests: bests.all(),
    settings: Object.assign({}, ...Object.values(settings.all())),
  };
}

/** The records of a backup that this browser lacks, by store. */
export interface Additions {
  results: Record<string, Result>;
  bests: Record<string, number>;
  settings: Record<string, Record<string, unknown>>;
  periods: Record<string, { start: number }>;
}

/** Merging only adds: a setting chosen here stays, and so does the start of a tally with results. */
export function additionsFrom(backup: Backup): Additions {
  const current = currentPeriod();
  const { start } = backup;
  const takesStart =
    start !== null &&
    start !== periods.all()[current]?.start &&
    Object.keys(results.all()).length === 0;
  return {
    results: Object.fromEntries(
      backup.results
        .filter((result) => !(resultKey(result) in results.all()))
        .map(({ inTally, ...result }) => [
          resultKey(result),
          { ...result, period: inTally ? current : -1 },
        ]),
    ),
    bests: Object.fromEntries(
      Object.entries(backup.bests).filter(([key, score]) => score > (bests.all()[key] ?? 0)),
    ),
    settings: Object.fromEntries(
      Object.entries(backup.settings)
        .filter(([name]) => !(name in settings.all()))
        .map(([name, value]) => [name, { [name]: value }]),
    ),
    periods: takesStart ? { [current]: { start } } : {},
  };
}

/** Adds all of a backup, or nothing if storage refuses any of it. Says which. */
export function importBackup(backup: Backup): boolean {
  const additions = additionsFrom(backup);
  const notices = useNotices.getState();
  const writes = [
    results.putAll(additions.results),
    bests.putAll(additions.bests),
    periods.putAll(additions.periods),
    settings.putAll(additions.settings),
  ];
  if (writes.every(({ saved }) => saved)) return true;
  writes.forEach(({ revert }) => revert());
  // Storage was full only of what has just been taken out again.
  useNotices.setState(notices, true);
  return false;
}

export async function eraseEverything(): Promise<void> {
  useNotices.setState({}, true);
  eraseRecords();
  await setPhoto(null);
}
