import { dailyDate } from '@/lib/engine/daily';
import { today } from '@/lib/stats/days';
import { joined } from '@/lib/stats/records';
import { runsOf } from '@/lib/stats/streak';
import { type Archive, inBatches, readResults } from '@/lib/storage/archive';
import { type Result, resultKey } from '@/lib/storage/result';
import { notify } from '@/lib/stores/notices';
import { reloadRecords } from '@/lib/stores/records';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { latestSummary, summaries, type Summary } from '@/lib/stores/summary';
import { currentPeriod } from '@/lib/stores/periods';
import { countsIn, winsInTally } from '@/lib/stores/tally';
import { keysForJournal, keysWithMoves, lastArchivedDay, measureOf } from './keeping';

/** What the journal is to become, once the archive is known to hold everything. */
export interface Move {
  summary: Omit<Summary, 'counted'>;
  /** What the archive holds, and which of that the journal is to hold too. */
  all: ReadonlyMap<string, Result>;
  kept: Record<string, Result>;
}

interface Copy {
  /** The part of the journal to take, if not the whole. */
  part?(journal: Result[]): Result[];
  imported?: readonly Result[];
  onWritten?(count: number): void;
}

/** Joins results into a map, and gives those that changed it. */
export function joinInto(all: Map<string, Result>, more: Iterable<Result>): Result[] {
  const changed: Result[] = [];
  for (const result of more) {
    const before = all.get(resultKey(result));
    const after = joined(result, before, measureOf(result));
    all.set(resultKey(result), after);
    if (after !== before) changed.push(after);
  }
  return changed;
}

export async function revisionOf(archive: Archive): Promise<number> {
  return Number((await archive.objectStore('notes').get('revision')) ?? 0);
}

/**
 * The first half of a move: copies the journal, and any imported results, into the archive. The
 * truth is the union of the two by key, so doing this twice, or stopping after it, does no harm.
 */
export async function copyToArchive(
  archive: Archive<'readwrite'>,
  { part = (journal) => journal, imported = [], onWritten }: Copy = {},
): Promise<Move> {
  const all = await readResults(archive);
  const archived = await revisionOf(archive);
  // Another tab may have finished a move of its own while this one waited its turn.
  reloadRecords();
  const before = latestSummary();

  const fromJournal = joinInto(all, part(Object.values(results.all())));
  const period = [...all.values()].reduce(
    (most, one) => Math.max(most, one.period),
    currentPeriod(),
  );
  const countWins = (): number => [...all.values()].filter((one) => countsIn(period, one)).length;
  // A browser can lose its database and keep the rest. The count then stands, until an import fills it in.
  const isLost = archived < (before?.revision ?? 0);
  const carried = before?.period === period ? before.missing : 0;
  const missing = isLost ? winsInTally() - countWins() : carried;
  const found = imported.filter(
    (one) => one.outcome === 'won' && one.period === period && !all.has(resultKey(one)),
  );
  if (isLost) notify('missing');

  const changed = [...fromJournal, ...joinInto(all, imported)];
  const store = archive.objectStore('results');
  await inBatches(changed, (result) => store.put(result, resultKey(result)), onWritten);

  const byTime = [...all.values()].sort((a, b) => a.at - b.at);
  const [moves, withMoves] = [archive.objectStore('moves'), keysWithMoves(byTime)];
  const spent = (await moves.getAllKeys()).filter((key) => all.has(key) && !withMoves.has(key));
  await inBatches(spent, (key) => moves.delete(key));

  const revision = Math.max(archived, before?.revision ?? 0) + 1;
  await archive.objectStore('notes').put(revision, 'revision');

  const kept = Object.fromEntries(
    [...keysForJournal(byTime, today(), saves.all())].map((key) => [key, all.get(key)!]),
  );
  const lastDay = lastArchivedDay(today());
  const summary = {
    revision,
    period,
    wins: countWins(),
    missing: Math.max(0, missing - found.length),
    run: runsOf(byTime.filter(({ round }) => (dailyDate(round) ?? '') <= lastDay)).at(-1),
  };
  return { summary, all, kept };
}

/** The second half: the summary goes in before the journal is cut, so the count is right throughout. */
export function cutJournal({ summary, all, kept }: Move): void {
  [results, summaries].forEach(({ reload }) => reload());
  if ((latestSummary()?.revision ?? 0) > summary.revision) return;
  const older = Object.fromEntries(Object.keys(summaries.all()).map((id) => [id, undefined]));
  const journal = results.all();
  const archived = Object.keys({ ...journal, ...kept }).filter((key) => all.has(key));
  const counted = archived.filter((key) => all.get(key)!.outcome === 'won');
  summaries.put(String(summary.revision), { ...summary, counted });

  // A result that has been bettered since it was copied waits for the next move.
  const isCopied = (key: string): boolean =>
    !journal[key] || joined(journal[key], all.get(key), measureOf(journal[key])) === all.get(key);
  const changes = archived
    .filter((key) => isCopied(key) && JSON.stringify(journal[key]) !== JSON.stringify(kept[key]))
    .map((key) => [key, kept[key]]);
  results.change(Object.fromEntries(changes));

  const remaining = counted.filter((key) => key in results.all());
  summaries.change({ ...older, [summary.revision]: { ...summary, counted: remaining } });
}
