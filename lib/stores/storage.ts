import * as v from 'valibot';
import type { PersistStorage } from 'zustand/middleware';
import { notify } from './notices';

/** Other sites may share this origin, so every key of ours starts with this. */
export const PREFIX = 'arcado:';
const FORMAT_VERSION = 1;
/** Added to a key whose own place holds something that must not be overwritten. */
export const SPARE = '~';

export interface Records<T> {
  records: Readonly<Record<string, T>>;
}

const Envelope = v.object({ v: v.number(), data: v.optional(v.unknown()) });

type Reading<T> = { value: T } | { fault: 'damaged' | 'newer' };

function decode<T>(text: string, schema: v.GenericSchema<unknown, T>): Reading<T> {
  try {
    const { v: version, data } = v.parse(Envelope, JSON.parse(text));
    if (version > FORMAT_VERSION) return { fault: 'newer' };
    return { value: v.parse(schema, data) };
  } catch {
    return { fault: 'damaged' };
  }
}

function storedKeys(prefix: string): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

export function removeStored(prefix: string): void {
  try {
    storedKeys(prefix).forEach((key) => localStorage.removeItem(key));
  } catch {
    notify('blocked');
  }
}

/** For each store, the step that writes what storage has not taken yet. */
const flushes = new Map<string, () => void>();

/**
 * Keeps each record of a store under a key of its own, and writes only those that this tab
 * changed. Tabs therefore never overwrite each other's records, and damage costs one record.
 */
export function recordStorage<T>(
  schema: v.GenericSchema<unknown, T>,
): PersistStorage<Records<T>, void> & { isSaved(id: string): boolean } {
  let known: Records<T>['records'] = {};
  /** Changes that storage has not taken yet. `undefined` is a removal. */
  const unsaved = new Map<string, T | undefined>();

  /** Spares checking a saved round, at every move, that this tab has only just written. */
  let lastWritten: string | undefined;

  function readAll(prefix: string): Map<string, T | undefined> {
    const records = new Map<string, T | undefined>();
    // Sorted, so that a spare key comes after the key that it stands in for.
    for (const key of storedKeys(prefix).sort()) {
      const reading = decode(localStorage.getItem(key) ?? '', schema);
      if ('fault' in reading) notify(reading.fault);
      else records.set(key.slice(prefix.length).split(SPARE)[0], reading.value);
    }
    return records;
  }

  function write(key: string, value: T | undefined): void {
    const text = localStorage.getItem(key);
    if (text !== null && text !== lastWritten && 'fault' in decode(text, schema)) {
      return write(key + SPARE, value);
    }
    if (value === undefined) {
      localStorage.removeItem(key);
    } else {
      lastWritten = JSON.stringify({ v: FORMAT_VERSION, data: value });
      localStorage.setItem(key, lastWritten);
    }
    // A spare from when this key could not be used would hide what it holds now.
    if (localStorage.getItem(key + SPARE) !== null) write(key + SPARE, undefined);
  }

  function flush(prefix: string): void {
    for (const [id, value] of unsaved) {
      try {
        write(prefix + id, value);
        unsaved.delete(id);
      } catch (error) {
        notify((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked');
      }
    }
  }

  return {
    getItem(prefix) {
      let stored = new Map<string, T | undefined>();
      try {
        stored = readAll(prefix);
      } catch {
        notify('blocked');
      }
      const entries = [...new Map([...stored, ...unsaved])];
      known = Object.fromEntries(
        entries.filter((entry): entry is [string, T] => entry[1] !== undefined),
      );
      return { state: { records: known } };
    },

    setItem(prefix, { state: { records } }) {
      for (const id of Object.keys({ ...known, ...records })) {
        if (records[id] !== known[id]) unsaved.set(id, records[id]);
      }
      known = records;
      // All stores try again, so that a win held in memory takes the first room that there is.
      flushes.set(prefix, () => flush(prefix));
      flushes.forEach((step) => step());
    },

    removeItem(prefix) {
      unsaved.clear();
      removeStored(prefix);
    },

    isSaved: (id) => !unsaved.has(id),
  };
}
