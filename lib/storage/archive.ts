import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import { type Result, resultKey, ResultSchema } from './result';
import type { Save } from './save';

/** Some browsers never answer, where others refuse. */
const OPEN_WITHIN_MS = 4000;
/** Reading and writing go in batches, which leave the page room to draw. */
const BATCH = 500;

/** Results and their moves are both kept by the result's key. */
interface Contents extends DBSchema {
  results: { key: string; value: Result; indexes: { seed: number } };
  moves: { key: string; value: Save };
  notes: { key: 'revision' | 'pending'; value: unknown };
}

const STORES: ['results', 'moves', 'notes'] = ['results', 'moves', 'notes'];

export type Archive<Mode extends IDBTransactionMode = IDBTransactionMode> = IDBPTransaction<
  Contents,
  typeof STORES,
  Mode
>;

let opening: Promise<IDBPDatabase<Contents>> | undefined;

function open(): Promise<IDBPDatabase<Contents>> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, OPEN_WITHIN_MS, new Error('The archive did not open.'));
    const forget = (): void => void (opening = undefined);
    openDB<Contents>('arcado', 1, {
      upgrade(database) {
        database.createObjectStore('results').createIndex('seed', 'seed');
        database.createObjectStore('moves');
        database.createObjectStore('notes');
      },
      blocking: (_, __, { target }) => ((target as IDBDatabase).close(), forget()),
      terminated: forget,
    })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * Does all of some work, and has it on the disk, or does none of it and rejects. The work may wait
 * for the archive and for nothing else.
 */
export async function inArchive<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (archive: Archive<Mode>) => Promise<T>,
): Promise<T> {
  let archive: Archive<Mode> | undefined;
  try {
    archive = (await (opening ??= open())).transaction(STORES, mode, { durability: 'strict' });
    return (await Promise.all([work(archive), archive.done]))[0];
  } catch (error) {
    opening = undefined;
    // It throws in its turn if the failure has already ended the transaction.
    await Promise.resolve()
      .then(() => archive?.abort())
      .catch(() => {});
    throw error;
  }
}

/** Every result by its key. A damaged one is passed over. */
export async function readResults(archive: Archive): Promise<Map<string, Result>> {
  const store = archive.objectStore('results');
  const results = new Map<string, Result>();
  const keys = await store.getAllKeys();
  for (let first = 0; first < keys.length; first += BATCH) {
    for (const result of await store.getAll(IDBKeyRange.lowerBound(keys[first]), BATCH))
      if (v.is(ResultSchema, result)) results.set(resultKey(result), result);
  }
  return results;
}

export async function inBatches<Item>(
  items: readonly Item[],
  each: (item: Item) => Promise<unknown>,
  onBatch?: (count: number) => void,
): Promise<void> {
  for (let first = 0; first < items.length; first += BATCH) {
    const batch = items.slice(first, first + BATCH);
    await Promise.all(batch.map(async (item) => each(item)));
    onBatch?.(batch.length);
  }
}
