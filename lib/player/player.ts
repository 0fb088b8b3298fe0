import type { StoreApi } from 'zustand';
import type { Browser } from './db/browser';
import { createUpgrade } from './db/oldStorage';
import { withoutOldMoves } from './db/retention';
import { type Batch, openStore, type Store } from './db/store';
import {
  type Choice,
  type Fact,
  type FactOf,
  type Facts,
  factsOfKind,
  keyOf,
  type Kind,
} from './facts';

/** The id of the player who owns whatever a browser held before it had several. */
export const FIRST_PLAYER = 'first';

/** Dropping old moves reads the whole archive again, so it waits until there are this many rounds of them. */
const OLD_MOVES_AT_ONCE = 100;

/** Every fact of a player. It is not whole if the archive could not be read. */
export interface Everything {
  facts: Facts;
  isWhole: boolean;
}

/** One player's data in one tab. */
export interface Player extends Pick<Store, 'put' | 'reload' | 'onReload' | 'isErased'> {
  id: string;
  /** What is known at once: the count, records, streak, settings and the latest rounds. */
  facts: StoreApi<Facts>;
  /** If an earlier release left keys in localStorage, this resolves once `facts` has them too. */
  oldKeysRead?: Promise<void>;
  /** One of those facts, as storage has it this instant. */
  get<K extends Kind>(kind: K, id: string): FactOf<K> | undefined;
  all<K extends Kind>(kind: K): FactOf<K>[];
  /** Stores a value in place of the one that was chosen before. */
  choose<K extends Choice['kind']>(kind: K, id: string, value: FactOf<K>['value']): void;
  /** `facts`, with the archive's facts whose keys start with one of these, and its rounds of a seed. */
  lookUp(keys: readonly string[], seed?: number): Promise<Facts>;
  readEverything(): Promise<Everything>;
  /** Says whether the archive now has everything, and all of the batch. */
  sync(batch?: Batch): Promise<boolean>;
  /** Says whether the data has gone from the page. Opening the player again deletes the archive. */
  erase(): Promise<boolean>;
}

export function openPlayer(browser: Browser, id: string): Player {
  const store = openStore(browser, id);
  const upgrade = id === FIRST_PLAYER ? createUpgrade(browser, store) : undefined;
  const get = <K extends Kind>(kind: K, factId: string): FactOf<K> | undefined =>
    store.read(keyOf({ kind, id: factId })) as FactOf<K> | undefined;

  async function sync(batch?: Batch): Promise<boolean> {
    const isUpgraded = (await upgrade?.run()) ?? true;
    // A batch must not be merged with only a part of the player's data.
    return (isUpgraded || !batch) && (await store.sync(batch)) && isUpgraded;
  }

  return {
    id,
    get,
    sync,
    facts: store.facts,
    put: store.put,
    reload: store.reload,
    onReload: store.onReload,
    isErased: store.isErased,
    oldKeysRead: upgrade?.oldKeysRead,
    all: (kind) => factsOfKind(store.facts.getState(), kind),

    choose(kind, factId, value) {
      const edits = ((get(kind, factId) as Choice | undefined)?.edits ?? 0) + 1;
      store.put({ kind, id: factId, value, edits, here: true } as Fact);
    },

    async lookUp(keys, seed) {
      if (upgrade?.oldKeysRead) await upgrade.run();
      const { facts } = await store.lookUp(async (archive) => [
        ...(await Promise.all(keys.map(archive.getAll))).flat(),
        ...(seed === undefined ? [] : await archive.withSeed(seed)),
      ]);
      return facts;
    },

    async readEverything() {
      await sync();
      const { facts, isWhole } = await store.lookUp((archive) => archive.getAll(''));
      const kept = withoutOldMoves(facts);
      const dropped = [...kept.values()].filter((fact) => fact !== facts.get(keyOf(fact)));
      if (isWhole && dropped.length >= OLD_MOVES_AT_ONCE) void sync({ facts: [] });
      return { facts: kept, isWhole: isWhole && !upgrade?.isPending() };
    },

    async erase() {
      // With everything in the archive, the one write of the new epoch erases all or nothing.
      await sync();
      return store.erase();
    },
  };
}
