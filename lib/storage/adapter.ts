import * as v from 'valibot';
import type { PersistStorage } from 'zustand/middleware';

/** Other sites may share this origin, so every key of ours starts with this. */
export const PREFIX = 'arcado:';
/** Added to a key whose own place holds something that must not be overwritten. */
export const SPARE = '~';

export type Fault = 'blocked' | 'full' | 'damaged' | 'newer';

/** One kind of record. Each has a version of its own. */
export interface Format<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Turns the data of an earlier version into this version's. */
  migrate?(data: unknown): unknown;
}

export interface Records<T> {
  records: Readonly<Record<string, T>>;
}

const Envelope = v.object({ v: v.number(), data: v.optional(v.unknown()) });

export function decode<T>(text: string, format: Format<T>): { value: T } | { fault: Fault } {
  try {
    const { v: version, data } = v.parse(Envelope, JSON.parse(text));
    if (version > format.version) return { fault: 'newer' };
    const current = version < format.version && format.migrate ? format.migrate(data) : data;
    return { value: v.parse(format.schema, current) };
  } catch {
    return { fault: 'damaged' };
  }
}

export function encode<T>(data: T, format: Format<T>): string {
  return JSON.stringify({ v: format.version, data });
}

export function storedKeys(prefix: string): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

/** Does something with localStorage, and names the fault if the browser refuses. */
export function faultOf(work: () => void): Fault | undefined {
  try {
    work();
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

export function removeStored(prefix: string): Fault | undefined {
  return faultOf(() => storedKeys(prefix).forEach((key) => localStorage.removeItem(key)));
}

/** Whether this many more characters would fit. */
export function hasRoomFor(length: number): boolean {
  const key = `${PREFIX}room`;
  return !faultOf(() => {
    localStorage.setItem(key, ' '.repeat(length));
    localStorage.removeItem(key);
  });
}

/** For each store that has changes which storage has not taken, the step that tries again. */
const flushes = new Set<() => void>();

export function isAllSaved(): boolean {
  return flushes.size === 0;
}

interface RecordStorage<T> extends PersistStorage<Records<T>, void> {
  /** Says what the next `setItem` is to write. `undefined` is a removal. */
  note(changes: Readonly<Record<string, T | undefined>>): void;
  read(id: string): T | undefined;
}

/**
 * Keeps each record of a store under a key of its own, and writes only those that this tab
 * changed. Tabs therefore never overwrite each other's records, and damage costs one record.
 */
export function recordStorage<T>(
  prefix: string,
  format: Format<T>,
  report: (fault?: Fault) => void,
): RecordStorage<T> {
  /** Changes that storage has not taken yet. `undefined` is a removal. */
  const unsaved = new Map<string, T | undefined>();
  /** Spares checking a saved round, at every move, that this tab has only just written. */
  let last: { text: string; value: T } | undefined;

  function readingAt(key: string): ReturnType<typeof decode<T>> | undefined {
    const text = localStorage.getItem(key);
    if (text !== null) return text === last?.text ? last : decode(text, format);
  }

  function write(key: string, value: T | undefined): void {
    if ('fault' in (readingAt(key) ?? {})) return write(key + SPARE, value);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, (last = { text: encode(value, format), value }).text);
    // A spare from when this key could not be used would hide what it holds now.
    if (localStorage.getItem(key + SPARE) !== null) write(key + SPARE, undefined);
  }

  function flush(): void {
    for (const [id, value] of unsaved) {
      const fault = faultOf(() => write(prefix + id, value));
      if (fault) report(fault);
      else unsaved.delete(id);
    }
    if (unsaved.size === 0) flushes.delete(flush);
  }

  return {
    getItem() {
      const stored = new Map<string, T | undefined>();
      const readAll = (): void => {
        // Sorted, so that a spare key comes after the key that it stands in for.
        for (const key of storedKeys(prefix).sort()) {
          const reading = readingAt(key);
          if (reading && 'fault' in reading) report(reading.fault);
          else stored.set(key.slice(prefix.length).split(SPARE)[0], reading?.value);
        }
      };
      report(faultOf(readAll));
      const entries = [...new Map([...stored, ...unsaved])];
      const records = entries.filter((entry): entry is [string, T] => entry[1] !== undefined);
      return { state: { records: Object.fromEntries(records) } };
    },
    read(id) {
      let value = unsaved.get(id);
      if (unsaved.has(id)) return value;
      faultOf(() => {
        for (const reading of [prefix + id, prefix + id + SPARE].map(readingAt))
          if (reading && 'value' in reading) value = reading.value;
      });
      return value;
    },
    note(changes) {
      for (const id in changes) unsaved.set(id, changes[id]);
      flushes.add(flush);
    },
    setItem() {
      // This store first, and then all again: a win held in memory takes the first room there is.
      flush();
      flushes.forEach((step) => step());
    },
    removeItem() {
      unsaved.clear();
      report(removeStored(prefix));
    },
  };
}
