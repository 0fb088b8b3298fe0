// Keeps the solvers' tables on the device, in a database of their own that holds nothing of a player's.
import { type IDBPDatabase, openDB } from 'idb';
import { cellsOf, type Lookup } from '@/lib/engine/lookup';

const STORE = 'lookups';

/**
 * Opens the database anew for each request. WebKit freezes the worker of a page that was left as soon as it is idle,
 * and a write begun straight after a build would stay open, and hold up the next page.
 */
async function ask<T>(request: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('arcado-lookups', 1, {
    upgrade: (created) => created.createObjectStore(STORE),
  });
  return request(database).finally(() => database.close());
}

/** Reads a table, or else builds and stores it. Where storage is blocked or full, it is built at each visit. */
export async function restore(lookup: Lookup): Promise<void> {
  if (lookup.cells) return;
  try {
    lookup.cells = await ask((database) => database.get(STORE, lookup.name));
    if (lookup.cells) return;
    const cells = cellsOf(lookup);
    await ask((database) => database.put(STORE, cells, lookup.name));
  } catch {
    cellsOf(lookup);
  }
}
