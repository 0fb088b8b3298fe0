// One player's facts in IndexedDB, which has room for all of them.
import { unwrap } from 'idb';
import * as v from 'valibot';
import { range } from '@/lib/engine/grid';
import { type Fact, FactSchema, keyOf } from '../facts';
import type { Browser } from './browser';
import { type Database, transact, type Transaction } from './database';

/** Reading and writing go in batches, which leave the page room to draw. */
const BATCH = 500;

/** All players share it. A fact's key there starts with its owner's id. */
const ARCHIVE: Database = {
  name: 'arcado-3',
  create(database) {
    database.createObjectStore('facts').createIndex('seed', 'seed');
    database.createObjectStore('bookmarks');
  },
};

/** Where the last sync left an owner's two stores. */
export interface Bookmark {
  epoch: string;
  storageId: string;
  /** The keys of the facts that the journal should have. */
  digest: string[];
}

export interface Archive {
  bookmark(): Promise<Bookmark | undefined>;
  setBookmark(bookmark: Bookmark): Promise<unknown>;
  get(keys: Iterable<string>): Promise<Fact[]>;
  /** The facts whose keys start with this. */
  getAll(prefix: string): Promise<Fact[]>;
  withSeed(seed: number): Promise<Fact[]>;
  put(facts: readonly Fact[], onProgress?: (share: number) => void): Promise<void>;
  clear(): Promise<void>;
}

function archiveOf(transaction: Transaction, owner: string, { report }: Browser): Archive {
  const [facts, bookmarks] = ['facts', 'bookmarks'].map((name) => transaction.objectStore(name));
  const fullKey = (key: string): string => `${owner}:${key}`;
  const startingWith = (prefix: string, after?: IDBValidKey): IDBKeyRange =>
    IDBKeyRange.bound(after ?? fullKey(prefix), fullKey(`${prefix}\uffff`), after !== undefined);

  function undamaged(rows: unknown[]): Fact[] {
    const present = rows.filter((row) => row !== undefined);
    const sound = present.filter((row) => v.is(FactSchema, row));
    if (sound.length < present.length) report('damaged');
    return sound;
  }
  const rowsAt = async (keys: IDBValidKey[]): Promise<Fact[]> =>
    undamaged(await Promise.all(keys.map(async (key) => facts.get(key))));

  return {
    bookmark: () => bookmarks.get(owner),
    setBookmark: (bookmark) => bookmarks.put(bookmark, owner),
    get: (keys) => rowsAt([...keys].map(fullKey)),
    async getAll(prefix) {
      const keys = await facts.getAllKeys(startingWith(prefix));
      // All batches are asked for at once, so the browser reads the next while the page checks the last.
      const batches = range(Math.ceil(keys.length / BATCH)).map(async (batch) =>
        undamaged(await facts.getAll(startingWith(prefix, keys[batch * BATCH - 1]), BATCH)),
      );
      return (await Promise.all(batches)).flat();
    },
    async withSeed(seed) {
      const keys = await facts.index('seed').getAllKeys(seed);
      return rowsAt(keys.filter((key) => startingWith('').includes(key)));
    },
    async put(all, onProgress) {
      for (let first = 0; first < all.length; first += BATCH) {
        // Requests are answered in order, so only the last of a batch needs a promise.
        const [last, ...others] = all.slice(first, first + BATCH).reverse();
        others.reverse().forEach((fact) => unwrap(facts).put(fact, fullKey(keyOf(fact))));
        await facts.put(last, fullKey(keyOf(last)));
        onProgress?.(Math.min(1, (first + BATCH) / all.length));
      }
    },
    clear: () => facts.delete(startingWith('')),
  };
}

/** Does all of some work in an owner's archive, or rejects and does none of it. */
export async function inArchive<T>(
  browser: Browser,
  owner: string,
  mode: IDBTransactionMode,
  work: (archive: Archive) => Promise<T>,
): Promise<T> {
  const run = (transaction: Transaction): Promise<T> =>
    work(archiveOf(transaction, owner, browser));
  return (await transact(browser.host, ARCHIVE, mode, run))!;
}
