import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { PREFIX, type Records, recordStorage } from './storage';

/** Long enough to gather the events of an import in another tab into one reading. */
const GATHER_MS = 30;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export interface RecordStore<T> {
  /** Empty in the prerendered page and while React hydrates it; the stored records after that. */
  useRecords: UseBoundStore<StoreApi<Records<T>>>;
  all(): Records<T>['records'];
  put(id: string, value: T): void;
}

/** A persisted store of records by id, which follows what other tabs write. */
export function createRecordStore<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
): RecordStore<T> {
  const prefix = `${PREFIX}${name}:`;
  const inBrowser = typeof window !== 'undefined';
  const useRecords = create<Records<T>>()(
    persist(() => ({ records: {} }), {
      name: prefix,
      storage: recordStorage(schema),
      skipHydration: !inBrowser,
    }),
  );
  const reload = (): void => void useRecords.persist.rehydrate();
  const all = (): Records<T>['records'] => useRecords.getState().records;

  if (inBrowser) {
    let gathering: number | undefined;
    window.addEventListener('storage', ({ key }) => {
      // A null key means that all storage was cleared.
      if (key !== null && !key.startsWith(prefix)) return;
      window.clearTimeout(gathering);
      gathering = window.setTimeout(reload, GATHER_MS);
    });
    // A page in the back-forward cache hears no storage events.
    window.addEventListener('pageshow', ({ persisted }) => persisted && reload());
  }

  return {
    useRecords,
    all,
    put: (id, value) => useRecords.setState({ records: { ...all(), [id]: value } }),
  };
}
