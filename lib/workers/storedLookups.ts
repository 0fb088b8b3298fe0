// Keeps the solvers' tables on the device, in a database of their own that holds nothing of a player's.
import { openDB } from 'idb';
import { cellsOf, type Lookup } from '@/lib/engine/lookup';

const STORE = 'lookups';

/** Reads a table, or else builds and stores it. Where storage is blocked or full, it is built at each visit. */
export async function restore(lookup: Lookup): Promise<void> {
  if (lookup.cells) return;
  try {
    const database = await openDB('arcado-lookups', 1, {
      upgrade: (created) => created.createObjectStore(STORE),
    });
    lookup.cells = await database.get(STORE, lookup.name);
    if (!lookup.cells) await database.put(STORE, cellsOf(lookup), lookup.name);
    database.close();
  } catch {
    cellsOf(lookup);
  }
}
