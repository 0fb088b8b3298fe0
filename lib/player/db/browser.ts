import { randomId } from '../randomId';

/** Other sites may share this origin, so every key of ours starts with this. */
export const SITE_PREFIX = 'arcado:';
/** The keys of this version of the format. */
export const PREFIX = `${SITE_PREFIX}3:`;
const STORAGE_ID_KEY = `${PREFIX}storage`;

/** What can go wrong with storage. Each has a notice for the player. */
export type Problem = 'blocked' | 'full' | 'archive' | 'damaged' | 'newer' | 'removed';

/** The parts of `window` that hold data, and its events. */
export type Host = EventTarget & Pick<Window, 'localStorage' | 'sessionStorage' | 'indexedDB'>;

/** Tells the player of a problem, or that it has gone. */
export type Report = (problem: Problem, isPresent?: boolean) => void;

export type KeyValues = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** One tab's way to the browser's storage. */
export interface Browser {
  host: Host;
  report: Report;
  local: KeyValues;
  session: KeyValues;
  localKeys(prefix: string): string[];
  /** Sets a key of localStorage, and says whether there was room. */
  write(key: string, text: string): boolean;
  /** Changes whenever localStorage has been found empty, which is how its loss is noticed. */
  storageId(): string;
}

/** Stands in for a storage that the browser blocks, until the tab closes. */
function memoryStorage(): KeyValues {
  const storage = Object.create({
    getItem: (key: string) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key: string, text: string) => (storage[key] = text),
    removeItem: (key: string) => delete storage[key],
  });
  return storage;
}

export function openBrowser(host: Host, report: Report): Browser {
  function storageOf(name: 'localStorage' | 'sessionStorage'): KeyValues {
    try {
      host[name].getItem(STORAGE_ID_KEY);
      return host[name];
    } catch {
      if (name === 'localStorage') report('blocked');
      return memoryStorage();
    }
  }
  const local = storageOf('localStorage');
  const localKeys = (prefix: string): string[] =>
    Object.keys(local).filter((key) => key.startsWith(prefix));

  function trySet(key: string, text: string): boolean {
    try {
      local.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  let unsavedId: string | undefined;
  function storageId(): string {
    const stored = local.getItem(STORAGE_ID_KEY);
    if (stored !== null) return stored;
    // An earlier release may have left no room for an id, so its storage gets the same one each time.
    const id = unsavedId ?? (localKeys(SITE_PREFIX).length > 0 ? 'upgraded' : randomId());
    unsavedId = trySet(STORAGE_ID_KEY, id) ? undefined : id;
    return id;
  }

  return {
    host,
    report,
    local,
    session: storageOf('sessionStorage'),
    localKeys,
    storageId,
    write(key, text) {
      // The id goes in before any other key, or the storage would later pass for an earlier release's.
      storageId();
      return !unsavedId && trySet(key, text);
    },
  };
}
