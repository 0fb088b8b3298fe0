// Starts the upgrade of what versions 1 and 2 stored. The code that converts it is loaded only if there is any.
import type { Browser } from './browser';
import { transact } from './database';
import { hasLaterKeys, OLD_ARCHIVE, OLD_PHOTOS, oldKeysIn } from './otherVersions';
import type { Store } from './store';

export interface Upgrade {
  /** If localStorage has old keys, this resolves once the page shows what is in them. */
  oldKeysRead?: Promise<void>;
  /** Moves the old data to the archive, unless that is done. Says whether it is. */
  run(): Promise<boolean>;
  /** Whether old data is known to be waiting. */
  isPending(): boolean;
}

export function createUpgrade(browser: Browser, store: Store): Upgrade {
  const hasOldKeys = oldKeysIn(browser).length > 0;
  if (hasLaterKeys(browser)) browser.report('newer');
  let isPending = hasOldKeys;

  async function hasOldDatabase(): Promise<boolean> {
    const found = [OLD_ARCHIVE, OLD_PHOTOS].map((database) =>
      transact(browser.host, database, 'readonly', async () => true),
    );
    return (await Promise.all(found)).includes(true);
  }

  async function upgrade(): Promise<void> {
    await oldKeysRead;
    if (!hasOldKeys && store.read('done:upgrade')) return;
    isPending ||= await hasOldDatabase();
    if (isPending) await (await import('./upgrading')).moveOldData(browser, store);
    store.put({ kind: 'done', id: 'upgrade', value: Date.now(), edits: 0 });
    isPending = false;
  }

  const oldKeysRead = hasOldKeys
    ? import('./upgrading').then(({ showOldKeys }) => showOldKeys(browser, store))
    : undefined;
  let running: Promise<boolean> | undefined;
  return {
    oldKeysRead,
    isPending: () => isPending,
    run: () =>
      (running ??= upgrade().then(
        () => true,
        () => ((running = undefined), false),
      )),
  };
}
