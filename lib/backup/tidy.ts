import { dailyDate } from '@/lib/engine/daily';
import { dealKey } from '@/lib/stats/records';
import { type Archive, inArchive } from '@/lib/storage/archive';
import type { Result } from '@/lib/storage/result';
import { lengthOfSave } from '@/lib/storage/save';
import { met } from '@/lib/stores/met';
import { notify, useNotices } from '@/lib/stores/notices';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { latestSummary } from '@/lib/stores/summary';
import { copyToArchive, cutJournal, revisionOf } from './archiving';
import { shelve } from './history';
import { DAYS_IN_JOURNAL } from './keeping';
import { finishImport } from './importing';

/** Beyond this many results that the archive lacks, the journal is moved there. */
const MOST_UNARCHIVED = 200;
/** Few enough to be moved at once, and enough to make room for hours of play. */
const FIRST_PART = 1000;
const MOST_MET = 2000;

/** Also true if a move or an import was cut short, or a win has come again that was archived. */
async function needsMove(archive: Archive): Promise<boolean> {
  const summary = latestSummary();
  if ((await revisionOf(archive)) !== (summary?.revision ?? 0)) return true;
  if (await archive.objectStore('notes').getKey('pending')) return true;
  const keys = Object.keys(results.all());
  if (!summary) return keys.length > MOST_UNARCHIVED || useNotices.getState().full !== undefined;

  const counted = new Set(summary.counted);
  const uncounted = keys.filter((key) => !counted.has(key));
  if (uncounted.length > 10 * MOST_UNARCHIVED) return true;
  const store = archive.objectStore('results');
  const archived = await Promise.all(uncounted.map((key) => store.getKey(key)));
  const fresh = archived.filter((key) => key === undefined).length;
  const most = useNotices.getState().full ? 0 : MOST_UNARCHIVED;
  return fresh > most || archived.some((key) => key?.endsWith('.won'));
}

async function shelveOldDailies(): Promise<void> {
  for (const save of Object.values(saves.all())) {
    if (!save.daily || Date.now() - save.at <= DAYS_IN_JOURNAL * 86_400_000) continue;
    if (lengthOfSave(save) > 0) {
      await shelve(save);
    } else {
      if (save.assisted) met.put(dealKey(save), save.at);
      saves.remove(save.round);
    }
  }
}

/** Dailies wait for the whole move, as a streak cannot be summed up from some of them. */
const firstPart = (journal: Result[]): Result[] =>
  journal.filter(({ round }) => !dailyDate(round)).slice(0, FIRST_PART);

async function tidyOnce(): Promise<void> {
  // The first release could fill localStorage, and moving all of that takes longer than a round.
  if (!latestSummary() && Object.keys(results.all()).length > 2 * FIRST_PART)
    cutJournal(
      await inArchive('readwrite', (archive) => copyToArchive(archive, { part: firstPart })),
    );
  // Nothing is shelved unless the archive has first been seen to work.
  if (await inArchive('readonly', needsMove)) {
    cutJournal(await inArchive('readwrite', copyToArchive));
    await inArchive('readwrite', finishImport);
  }
  await shelveOldDailies();
  const surplus = Object.entries(met.all())
    .sort(([, a], [, b]) => b - a)
    .slice(MOST_MET);
  if (surplus.length > 0) met.change(Object.fromEntries(surplus.map(([key]) => [key, undefined])));
}

let last = Promise.resolve();

/** Keeps localStorage small, and finishes whatever a closed tab left half done. */
export function tidy(): Promise<void> {
  return (last = last.then(tidyOnce).catch(() => notify('archive')));
}
