import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';
import {
  type Fault,
  type Format,
  PREFIX,
  type Records,
  recordStorage,
  removeStored,
} from '@/lib/storage/adapter';
import { notify } from './notices';

/** Long enough to gather the events of an import in another tab into one reading. */
const GATHER_MS = 30;

const report = (fault?: Fault): void => fault && notify(fault);

interface RecordStore<T> {
  /** Empty in the prerendered page and while React hydrates it; the stored records after that. */
  useRecords: UseBoundStore<StoreApi<Records<T>>>;
  all(): Records<T>['records'];
  put(id: string, value: T): void;
  remove(id: string): void;
  /** Adds many records. If storage refuses any, says so; either way, `revert` takes them all back. */
  putAll(records: Record<string, T>): { saved: boolean; revert(): void };
}

const erasers: (() => void)[] = [];

/** Erases every record of ours, unreadable ones too, and nothing of other sites'. */
export function eraseRecords(): void {
  report(removeStored(PREFIX));
  erasers.forEach((erase) => erase());
}

/** A persisted store of records by id, which follows what other tabs write. */
export function createRecordStore<T>(name: string, format: Format<T>): RecordStore<T> {
  const prefix = `${PREFIX}${name}:`;
  const inBrowser = typeof window !== 'undefined';
  const storage = recordStorage(format, report);
  const useRecords = create<Records<T>>()(
    persist(() => ({ records: {} }), { name: prefix, storage, skipHydration: !inBrowser }),
  );
  const reload = (): void => void useRecords.persist.rehydrate();
  const all = (): Records<T>['records'] => useRecords.getState().records;
  const replace = (records: Records<T>['records']): void => void useRecords.setState({ records });

  if (inBrowser) {
    let gathering: number | undefined;
    window.addEventListener('storage', ({ key }) => {
      // A null key means that all storage was cleared.
      if (gathering || (key !== null && !key.startsWith(prefix))) return;
      gathering = window.setTimeout(() => {
        gathering = undefined;
        reload();
      }, GATHER_MS);
    });
    // A page in the back-forward cache hears no storage events.
    window.addEventListener('pageshow', ({ persisted }) => persisted && reload());
  }

  erasers.push(() => {
    useRecords.persist.clearStorage();
    reload();
  });

  return {
    useRecords,
    all,
    put: (id, value) => replace({ ...all(), [id]: value }),
    remove: (id) =>
      replace(Object.fromEntries(Object.entries(all()).filter(([key]) => key !== id))),
    putAll(records) {
      const before = all();
      replace({ ...before, ...records });
      return { saved: Object.keys(records).every(storage.isSaved), revert: () => replace(before) };
    },
  };
}
