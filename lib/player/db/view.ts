// What a page knows of a player without the archive: the journal, and what did not fit in it.
import { createStore, type StoreApi } from 'zustand';
import { isFinished } from '@/lib/stats/result';
import { type Fact, type Facts, keyOf, merge, mergeAll } from '../facts';
import { isSame } from '../merging';
import { withoutMoves } from '../savedRound';
import type { Browser } from './browser';
import { openJournal } from './journal';

export interface View {
  facts: StoreApi<Facts>;
  /** One fact as storage has it this instant, which another tab may only just have written. */
  read(key: string): Fact | undefined;
  /** All that the next sync has to take to the archive. */
  readAll(): Facts;
  /** Merges a fact with the stored copy. Says whether the journal had room for it. */
  put(fact: Fact): boolean;
  /** Cuts the journal down to a digest, once the archive has safely taken what `readAll` gave. */
  keepOnly(digest: Facts, archived: Facts): void;
  /** With no archive, makes room for results by giving up the moves of finished rounds. */
  makeRoom(): void;
  /** Shows facts that are stored elsewhere, in place of any that it was last given. */
  showAlso(facts: readonly Fact[]): void;
  /** Reads the journal again, as another tab may have changed it. */
  reload(): void;
  /** Calls back after each reading that has found a change, until the returned function is called. */
  onReload(listener: () => void): () => void;
}

export function openView(browser: Browser, prefix: string): View {
  const journal = openJournal(browser, prefix);
  const unsaved = new Map<string, Fact>();
  const listeners = new Set<() => void>();
  let elsewhere: Facts = new Map();
  const facts = createStore<Facts>(() => new Map());

  function readOwn(key: string): Fact | undefined {
    const [stored, held] = [journal.read(key), unsaved.get(key)];
    return held ? merge(stored, held) : stored;
  }

  function read(key: string): Fact | undefined {
    const [own, other] = [readOwn(key), elsewhere.get(key)];
    return other ? merge(own, other) : own;
  }

  const readAll = (): Facts => mergeAll(journal.readAll(), unsaved.values());

  function reload(): void {
    const [known, fresh] = [facts.getState(), mergeAll(elsewhere, readAll().values())];
    const isKnown = ([key, fact]: [string, Fact]): boolean => isSame(fact, known.get(key));
    if (fresh.size === known.size && [...fresh].every(isKnown)) return;
    facts.setState(fresh, true);
    listeners.forEach((listener) => listener());
  }

  function write(fact: Fact): boolean {
    const isWritten = isSame(fact, journal.read(keyOf(fact))) || journal.write(fact);
    if (isWritten) unsaved.delete(keyOf(fact));
    else unsaved.set(keyOf(fact), fact);
    // A result alone takes less room than the unfinished round that it replaces.
    if (!isWritten && fact.kind === 'round' && isFinished(fact)) journal.write(withoutMoves(fact));
    return isWritten;
  }

  function writeUnsaved(): void {
    for (const key of [...unsaved.keys()]) write(readOwn(key)!);
    browser.report('full', unsaved.size > 0);
    reload();
  }

  reload();
  return {
    facts,
    read,
    readAll,
    reload,
    onReload(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    put(fact) {
      const key = keyOf(fact);
      const isWritten = write(merge(readOwn(key), fact));
      facts.setState(new Map(facts.getState()).set(key, read(key)!), true);
      return isWritten;
    },
    keepOnly(digest, archived) {
      /** A fact that has changed since it was copied waits for the next sync. */
      const changeTo = (key: string): Fact | undefined => {
        const now = readOwn(key);
        return now && !isSame(now, archived.get(key)) ? now : undefined;
      };
      // The tally and the streak go in before the rounds that they stand for go out.
      for (const [key, fact] of digest) write(merge(changeTo(key), fact));
      for (const key of archived.keys()) {
        if (digest.has(key) || changeTo(key)) continue;
        unsaved.delete(key);
        journal.remove(key);
      }
      writeUnsaved();
    },
    makeRoom() {
      writeUnsaved();
      if (unsaved.size === 0) return;
      for (const fact of journal.readAll().values())
        if (fact.kind === 'round' && isFinished(fact) && fact.moves)
          journal.write(withoutMoves(fact));
      writeUnsaved();
    },
    showAlso(others) {
      elsewhere = mergeAll(new Map(), others);
      reload();
    },
  };
}
