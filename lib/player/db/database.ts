import { type IDBPDatabase, type IDBPTransaction, wrap } from 'idb';
import type { Host } from './browser';

/** Some browsers never answer, where others refuse. */
const OPEN_WITHIN_MS = 4000;
const TRIES = 3;
/** Trying again would not mend these errors. */
const FINAL_ERRORS = ['TimeoutError', 'QuotaExceededError', 'ErasedError'];

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

export interface Database {
  name: string;
  /** Makes the stores of a new database. Without it, a database that is not there is left so. */
  create?(database: IDBDatabase): void;
}

function connect(host: Host, { name, create }: Database): Promise<IDBPDatabase | undefined> {
  return new Promise((resolve, reject) => {
    const request = host.indexedDB.open(name);
    const timer = setTimeout(() => {
      request.onsuccess = () => request.result.close();
      reject(new DOMException('The database did not open.', 'TimeoutError'));
    }, OPEN_WITHIN_MS);
    let isMissing = false;
    request.onupgradeneeded = () => {
      isMissing = !create;
      if (create) create(request.result);
      else request.transaction!.abort();
    };
    request.onsuccess = () => {
      clearTimeout(timer);
      resolve(wrap(request.result));
    };
    request.onerror = (event) => {
      clearTimeout(timer);
      // Firefox would otherwise log the error as uncaught.
      event.preventDefault();
      if (isMissing) resolve(undefined);
      else reject(request.error);
    };
  });
}

async function transactOnce<T>(
  host: Host,
  connection: IDBPDatabase,
  mode: IDBTransactionMode,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const transaction = connection.transaction([...connection.objectStoreNames], mode, {
    durability: 'strict',
  }) as Transaction;
  // An async function turns a request that throws at once into a rejection like any other.
  const run = async (): Promise<T> => work(transaction);
  // Aborting throws if the transaction has already ended.
  const abort = (): Promise<unknown> => Promise.allSettled([(async () => transaction.abort())()]);
  // WebKit freezes a page that is left with its transaction open, and the next page would wait for it for ever.
  host.addEventListener('pagehide', abort);
  try {
    return (await Promise.all([run(), transaction.done]))[0];
  } catch (error) {
    await abort();
    throw transaction.error ?? error;
  } finally {
    host.removeEventListener('pagehide', abort);
  }
}

/**
 * Does all of some work in one transaction, or none of it. The work may wait for the database and
 * for nothing else. It gives undefined if the database is not there and is not to be created.
 *
 * Each try has a connection of its own, because mobile Safari drops those that are left open.
 */
export async function transact<T>(
  host: Host,
  database: Database,
  mode: IDBTransactionMode,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T | undefined> {
  for (let tries = 1; ; tries++) {
    let connection: IDBPDatabase | undefined;
    try {
      connection = await connect(host, database);
      return connection && (await transactOnce(host, connection, mode, work));
    } catch (error) {
      if (tries === TRIES || FINAL_ERRORS.includes((error as Error)?.name)) throw error;
    } finally {
      connection?.close();
    }
  }
}
