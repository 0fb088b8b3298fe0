import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';
import {
  type Fault,
  type Format,
  isAllSaved,
  PREFIX,
  type Records,
  recordStorage,
  removeStored,
} from '@/lib/storage/adapter';
import { notify, withdraw } from './notices';

/** Long enough to gather the events of an import in another tab into one reading. */
const GATHER_MS = 30;

const report = (fault?: Fault): void => fault && notify(fault);

export interface RecordStore<T> {
  /** Empty in the prerendered page and while React hydrates it; the stored records after that. */
  useRecords: UseBoundStore<StoreApi<Records<T>>>;
  all(): Records<T>['records'];
  /** One record as storage has it this instant, which another tab may only just have written. */
  read(id: string): T | undefined;
  reload(): void;
  /** Calls back after each reload, until the returned function is called. */
  onReload(listener: () => void): () => void;
  put(id: string, value: T): void;
  remove(id: string): void;
  /** Puts many records at once, and removes those that are undefined. */
  change(records: Readonly<Record<string, T | undefined>>): void;
}

const stores: { prefix: string; reload(): void; forget(): void }[] = [];
const stale = new Set<(typeof stores)[number]>();

/** Erases every record of ours, unreadable ones too, and nothing of other sites'. */
export function eraseRecords(): void {
  report(removeStored(PREFIX));
  stores.forEach(({ forget, reload }) => (forget(), reload()));
}

export function reloadRecords(): void {
  stores.forEach(({ reload }) => reload());
}

function reloadStale(): void {
  stale.forEach(({ reload }) => reload());
  stale.clear();
}

const inBrowser = typeof window !== 'undefined';
if (inBrowser) {
  window.addEventListener('storage', ({ key }) => {
    const gathering = stale.size > 0;
    // A null key means that all storage was cleared.
    for (const store of stores) if (key?.startsWith(store.prefix) ?? true) stale.add(store);
    if (!gathering && stale.size > 0) setTimeout(reloadStale, GATHER_MS);
  });
  // A page in the back-forward cache hears no storage events.
  window.addEventListener('pageshow', ({ persisted }) => persisted && reloadRecords());
}

/** A persisted store of records by id, which follows what other tabs write. */
export function createRecordStore<T>(name: string, format: Format<T>): RecordStore<T> {
  const prefix = `${PREFIX}${name}:`;
  const storage = recordStorage(prefix, format, report);
  const useRecords = create<Records<T>>()(
    persist(() => ({ records: {} }), { name: prefix, storage, skipHydration: !inBrowser }),
  );
  const reload = (): void => void useRecords.persist.rehydrate();
  const all = (): Records<T>['records'] => useRecords.getState().records;
  stores.push({ prefix, reload, forget: () => useRecords.persist.clearStorage() });

  function change(changes: Readonly<Record<string, T | undefined>>): void {
    const records = { ...all(), ...changes };
    for (const id in changes) if (changes[id] === undefined) delete records[id];
    storage.note(changes);
    useRecords.setState({ records: records as Record<string, T> });
    if (isAllSaved()) withdraw('full');
  }

  return {
    useRecords,
    all,
    reload,
    change,
    onReload: (listener) => useRecords.persist.onFinishHydration(listener),
    read: storage.read,
    put: (id, value) => change({ [id]: value }),
    remove: (id) => change({ [id]: undefined }),
  };
}
