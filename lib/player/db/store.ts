// One owner's facts in both stores. A fact is written to the journal at once. A sync then merges
// the journal into the archive, and only after that cuts the journal down to a digest.
import { today } from '@/lib/clock';
import { isFinished } from '@/lib/stats/result';
import { type Fact, factIn, type Facts, keyOf, mergeAll, withSummaries } from '../facts';
import { randomId } from '../randomId';
import { afterReset } from '../tally';
import { type Archive, type Bookmark, inArchive } from './archive';
import { type Browser, PREFIX } from './browser';
import { digestOf, withoutOldMoves } from './retention';
import { openView, type View } from './view';

/** Facts that go straight to the archive, all or none, as there may be too many for the journal. */
export interface Batch {
  facts: readonly Fact[];
  onProgress?(share: number): void;
}

export interface Store extends Pick<View, 'facts' | 'read' | 'reload' | 'onReload' | 'showAlso'> {
  put(fact: Fact): void;
  /** Says whether the archive now has everything. With a batch, it also drops old moves. */
  sync(batch?: Batch): Promise<boolean>;
  /** The page's facts, with those that a query finds in the archive if that can be read. */
  lookUp(query: (archive: Archive) => Promise<Fact[]>): Promise<{ facts: Facts; isWhole: boolean }>;
  /** Whether Erase has opened a new epoch. This store then writes nothing, and must be opened again. */
  isErased(): boolean;
  /** Opens a new epoch, in one write. Says whether localStorage took it. */
  erase(): boolean;
  /** False if the owner's data has ever been erased. */
  isFirstEpoch: boolean;
}

const epochKeyOf = (owner: string): string => `${PREFIX}${owner}:epoch`;

export function openStore(browser: Browser, owner: string): Store {
  const epochNow = (): string => browser.local.getItem(epochKeyOf(owner)) ?? '';
  const epoch = epochNow();
  const isErased = (): boolean => epochNow() !== epoch;
  const prefix = `${PREFIX}${owner}:${epoch}:`;
  const view = openView(browser, prefix);

  /** Whether the archive still holds what was there before the last Erase. */
  const isBeforeErase = (bookmark?: Bookmark): boolean => epoch !== '' && bookmark?.epoch !== epoch;

  function removeErasedKeys(): void {
    for (const key of browser.localKeys(`${PREFIX}${owner}:`))
      if (!key.startsWith(prefix) && key !== epochKeyOf(owner)) browser.local.removeItem(key);
  }

  async function mergeIntoArchive(archive: Archive, batch?: Batch): Promise<[Facts, Facts]> {
    const bookmark = await archive.bookmark();
    if (isBeforeErase(bookmark)) await archive.clear();
    const [journal, storageId] = [view.readAll(), browser.storageId()];
    const keys = new Set([...journal.keys(), ...(bookmark?.digest ?? [])]);
    const stored = mergeAll(new Map(), await (batch ? archive.getAll('') : archive.get(keys)));

    // An empty localStorage acts as (reset), as the customer asks. All else comes back.
    const lostTally = bookmark?.storageId !== storageId && factIn(stored, 'tally', 'wins');
    const start = factIn(journal, 'tally', 'wins')?.start ?? null;
    const reset = lostTally ? [{ ...afterReset(lostTally), start }] : [];

    const arriving = [...reset, ...journal.values(), ...(batch?.facts ?? [])];
    const merged = withSummaries(mergeAll(stored, arriving));
    const all = batch ? withoutOldMoves(merged) : merged;
    const changed = [...all.values()].filter((fact) => fact !== stored.get(keyOf(fact)));
    const digest = digestOf(all, today());
    await archive.put(changed, batch?.onProgress);
    await archive.setBookmark({ epoch, storageId, digest: [...digest.keys()] });
    // This comes last, so that an Erase at any time during the work undoes it.
    if (isErased()) throw new DOMException('The data has been erased.', 'ErasedError');
    return [digest, journal];
  }

  async function syncNow(batch?: Batch): Promise<boolean> {
    if (isErased()) return false;
    removeErasedKeys();
    const done = await inArchive(browser, owner, 'readwrite', (archive) =>
      mergeIntoArchive(archive, batch),
    ).catch(() => null);
    if (isErased()) return false;
    if (done) view.keepOnly(...done);
    else view.makeRoom();
    // A batch that is refused leaves everything as it was, and its caller gives the reason.
    if (done || !batch) browser.report('archive', !done);
    return done !== null;
  }

  let latest = Promise.resolve(true);
  /** A sync that has not begun will take whatever is written meanwhile, so one is enough. */
  let waiting: Promise<boolean> | undefined;
  function sync(batch?: Batch): Promise<boolean> {
    if (batch) return (latest = latest.then(() => syncNow(batch)));
    return (waiting ??= latest =
      latest.then(() => {
        waiting = undefined;
        return syncNow();
      }));
  }

  return {
    facts: view.facts,
    read: view.read,
    reload: view.reload,
    onReload: view.onReload,
    showAlso: view.showAlso,
    sync,
    isErased,
    isFirstEpoch: epoch === '',

    erase() {
      if (browser.write(epochKeyOf(owner), randomId())) return true;
      // This makes room. The archive can bring the journal back if the page closes here.
      browser.localKeys(prefix).forEach((key) => browser.local.removeItem(key));
      return browser.write(epochKeyOf(owner), randomId());
    },

    put(fact) {
      if (isErased()) return;
      const isInJournal = view.put(fact);
      // The moves of a round in play wait in the journal until the round ends or is left.
      const isMove = fact.kind === 'round' && !isFinished(fact);
      if (!isMove || !isInJournal) void sync();
    },

    async lookUp(query) {
      const found = await inArchive(browser, owner, 'readonly', async (archive) =>
        isBeforeErase(await archive.bookmark()) || isErased() ? [] : query(archive),
      ).catch(() => null);
      view.reload();
      return { facts: mergeAll(view.facts.getState(), found ?? []), isWhole: found !== null };
    },
  };
}
