// Reading and writing the archive for a page. If it fails, a notice says so and the page goes on.
import * as v from 'valibot';
import { joined } from '@/lib/stats/records';
import { type Archive, inArchive, readResults } from '@/lib/storage/archive';
import { OUTCOMES, type Result, resultKey } from '@/lib/storage/result';
import { readMoves, removePages, SAVE, type Save } from '@/lib/storage/save';
import { notify } from '@/lib/stores/notices';
import { results } from '@/lib/stores/results';
import { saves } from '@/lib/stores/saves';
import { currentPeriod } from '@/lib/stores/periods';
import { joinInto } from './archiving';
import { measureOf } from './keeping';

export function tryArchive<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (archive: Archive<Mode>) => Promise<T>,
): Promise<T | undefined> {
  return inArchive(mode, work).catch(() => void notify('archive'));
}

/** The archive's results and the journal's, by key. */
export async function resultsHere(archive: Archive): Promise<Map<string, Result>> {
  const all = await readResults(archive);
  joinInto(all, Object.values(results.all()));
  return all;
}

/** As many of those as can be read. */
export async function allResults(): Promise<Map<string, Result>> {
  return (await tryArchive('readonly', resultsHere)) ?? new Map(Object.entries(results.all()));
}

/** The archived results of one round, and of any that had this seed. */
export async function archivedResults(round: string, seed?: number): Promise<Result[]> {
  const found = await tryArchive('readonly', async (archive) => {
    const store = archive.objectStore('results');
    const own = await Promise.all(
      OUTCOMES.map((outcome) => store.get(resultKey({ round, outcome }))),
    );
    return [...own, ...(seed === undefined ? [] : await store.index('seed').getAll(seed))];
  });
  return found?.filter((result) => result !== undefined) ?? [];
}

export async function keptMoves(result: Result): Promise<Save | undefined> {
  const moves = await tryArchive('readonly', (archive) =>
    archive.objectStore('moves').get(resultKey(result)),
  );
  if (!moves || !v.is(SAVE.schema, moves)) return;
  // An import may have brought a better try at this round, without its moves.
  return moves.at === result.at || result.outcome === 'left' ? moves : undefined;
}

export async function keepMoves(key: string, moves: Save): Promise<void> {
  await tryArchive('readwrite', (archive) => archive.objectStore('moves').put(moves, key));
}

/** A save with its pages read into it, or undefined if one is damaged. */
export function wholeSave(save: Save): Save | undefined {
  const moves = readMoves(save);
  return moves ? { ...save, ...moves, pages: 0 } : undefined;
}

/** Moves an unfinished round to the history, from where it can be resumed. */
export async function shelve(save: Save): Promise<void> {
  const whole = wholeSave(save);
  if (!whole) return notify('damaged');
  const { round, game, level, size, own, seed, score, at, assisted, again, late } = save;
  const key = resultKey({ round, outcome: 'left' });
  await keepMoves(key, whole);
  // Another tab may be playing it.
  if (saves.read(round)?.at !== at) return;
  const left = { round, game, level, size, own, seed, score, at, assisted, again, late };
  results.put(
    key,
    joined(
      { ...left, outcome: 'left', period: currentPeriod() },
      results.all()[key],
      measureOf(save),
    ),
  );
  saves.remove(round);
  removePages(round);
}
