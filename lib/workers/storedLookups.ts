// Keeps the solvers' tables on the device, in a database of their own that holds nothing of a player's.
import { type IDBPDatabase, openDB } from 'idb';
import { cellsOf, type Lookup } from '@/lib/engine/lookup';

const STORE = 'lookups';

/**
 * Opens the database for one request. If a page is left during a build, WebKit freezes its worker when it next waits.
 * That wait must be for the database to open: a frozen write would block the next page's read.
 */
async function withDatabase<T>(request: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('arcado-lookups', 1, {
    upgrade: (created) => created.createObjectStore(STORE),
  });
  return request(database).finally(() => database.close());
}

/** Reads a table, or else builds and stores it. Where storage is blocked or full, it is built at each visit. */
export async function restore(lookup: Lookup): Promise<void> {
  if (lookup.cells) return;
  try {
    lookup.cells = await withDatabase((database) => database.get(STORE, lookup.name));
    if (lookup.cells) return;
    const cells = cellsOf(lookup);
    await withDatabase((database) => database.put(STORE, cells, lookup.name));
  } catch {
    cellsOf(lookup);
  }
}
