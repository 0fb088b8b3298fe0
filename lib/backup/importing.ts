import { hasRoomFor } from '@/lib/storage/adapter';
import { type Archive, inArchive, inBatches } from '@/lib/storage/archive';
import { type Result, resultKey } from '@/lib/storage/result';
import { bests } from '@/lib/stores/bests';
import { met } from '@/lib/stores/met';
import { reloadRecords } from '@/lib/stores/records';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { seen } from '@/lib/stores/seen';
import { settings } from '@/lib/stores/settings';
import { latestSummary } from '@/lib/stores/summary';
import { periods } from '@/lib/stores/periods';
import { startTally } from '@/lib/stores/tally';
import { copyToArchive, cutJournal, joinInto } from './archiving';
import type { Backup } from './format';
import { resultsHere, tryArchive } from './history';
import { keysWithMoves } from './keeping';
import { type Additions, lacking, type Plan, planFor, resultsOf } from './merging';

/** For a record's key and envelope, beyond its data. */
const OVERHEAD = 1.3;

const NO_ROOM = 'This browser’s storage is blocked or has no room for that file.';
const NO_ARCHIVE =
  'This browser’s database cannot be read just now, so that file cannot be merged.';

/** A file that has been looked at, and what it will do. */
export interface Import extends Plan {
  /** How many rounds it brings the moves of, and how many it cannot, for want of a database. */
  replays: number;
  lostReplays: number;
  /** Adds all of it, or nothing and gives the reason. */
  run(onProgress?: (share: number) => void): Promise<string | undefined>;
}

function add(offered: Additions): void {
  const additions = lacking(offered);
  periods.change(additions.periods);
  saves.change(additions.saves);
  bests.change(additions.bests);
  met.change(additions.met);
  seen.change(additions.seen);
  settings.change(additions.settings);
}

function fits(...data: object[]): boolean {
  return hasRoomFor(JSON.stringify(data).length * OVERHEAD);
}

/** The archive notes what localStorage is to get, so a tab that closes in between loses none of it. */
export async function finishImport(archive: Archive<'readwrite'>): Promise<void> {
  const pending = await archive.objectStore('notes').get('pending');
  reloadRecords();
  if (!pending) return;
  add(pending as Additions);
  await archive.objectStore('notes').delete('pending');
}

/** The file's moves that belong to a result that is kept with its moves, and that the archive lacks. */
async function newMoves(
  archive: Archive,
  backup: Backup,
  all: ReadonlyMap<string, Result>,
): Promise<Backup['moves']> {
  const kept = keysWithMoves([...all.values()].sort((a, b) => a.at - b.at));
  const found: Backup['moves'] = [];
  await inBatches(backup.moves, async (moves) => {
    const key = resultKey({ ...moves.of, outcome: moves.outcome });
    // A file that is one part of an export may come before the part that has the result.
    if (all.has(key) && !(kept.has(key) && all.get(key)!.at === moves.of.at)) return;
    if ((await archive.objectStore('moves').get(key))?.at !== moves.of.at) found.push(moves);
  });
  return found;
}

async function intoArchive(
  backup: Backup,
  onProgress?: (share: number) => void,
): Promise<string | undefined> {
  let written = 0;
  const total = backup.results.length + backup.moves.length;
  const onWritten = (count: number): void => onProgress?.(Math.min(1, (written += count) / total));
  const done = await inArchive('readwrite', async (archive) => {
    await finishImport(archive);
    const { additions } = planFor(backup, await resultsHere(archive));
    const move = await copyToArchive(archive, { imported: resultsOf(backup), onWritten });
    const forJournal = Object.entries(move.kept).filter(([key]) => !(key in results.all()));
    if (!fits(additions, forJournal)) throw new Error(NO_ROOM);
    await inBatches(
      await newMoves(archive, backup, move.all),
      ({ outcome, of }) => archive.objectStore('moves').put(of, resultKey({ ...of, outcome })),
      onWritten,
    );
    await archive.objectStore('notes').put(additions, 'pending');
    return { move, additions };
  }).catch(() => null);
  if (!done) return NO_ROOM;
  cutJournal(done.move);
  add(done.additions);
  await tryArchive('readwrite', finishImport);
}

function intoJournal(backup: Backup): string | undefined {
  const all = new Map(Object.entries(results.all()));
  const { additions } = planFor(backup, all);
  const changed = joinInto(all, resultsOf(backup));
  if (!fits(additions, changed)) return NO_ROOM;
  results.change(Object.fromEntries(changed.map((result) => [resultKey(result), result])));
  add(additions);
}

/** Works out what a file will do, or gives the reason why it can do nothing. */
export async function prepareImport(backup: Backup): Promise<Import | string> {
  await startTally();

  const prepared = await tryArchive('readonly', async (archive): Promise<Import> => {
    const all = await resultsHere(archive);
    const plan = planFor(backup, all);
    joinInto(all, resultsOf(backup));
    const replays = (await newMoves(archive, backup, all)).length;
    return {
      ...plan,
      replays,
      lostReplays: 0,
      run: (onProgress) => intoArchive(backup, onProgress),
    };
  });
  if (prepared) return prepared;
  if (latestSummary()) return NO_ARCHIVE;
  const plan = planFor(backup, new Map(Object.entries(results.all())));
  return {
    ...plan,
    replays: 0,
    lostReplays: backup.moves.length,
    run: async () => intoJournal(backup),
  };
}
