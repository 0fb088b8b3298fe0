// Browsers for tests of stored data. Each has storage of its own, and any call to it can be made to fail.
import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { IDBFactory } from 'fake-indexeddb';
import { wrap } from 'idb';
import { openBrowser } from '@/lib/player/db/browser';
import { openPlayers } from '@/lib/player/players';

// jsdom has none, and all that the site stores is JSON.
global.structuredClone = (value) => value && JSON.parse(JSON.stringify(value));

/** A fault gives this for a call that is to do nothing. */
const IGNORED = Symbol();
let connections = 0;

/** Waits until no tab has any more to do with IndexedDB. */
export async function idle() {
  do await setImmediate();
  while (connections > 0);
}

export function answerScoreWith(body, status = 200) {
  global.fetch = async () => ({ ok: status === 200, status, json: async () => JSON.parse(body) });
}

beforeEach(() => answerScoreWith('{"score":5}'));
afterEach(idle);

const lengthOf = (map) => [...map].flat().join('').length;

function storageOver(map, before, quota = () => Infinity) {
  const methods = {
    getItem: (key) => map.get(key) ?? null,
    setItem(key, text) {
      if (before('local.set') === IGNORED) return;
      if (quota() < Infinity && lengthOf(new Map(map).set(key, text)) > quota())
        throw new DOMException('full', 'QuotaExceededError');
      map.set(key, text);
    },
    removeItem: (key) => void (before('local.remove') === IGNORED || map.delete(key)),
  };
  return new Proxy(methods, {
    ownKeys: () => [...map.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

function intercept(object, method, before, after = (value) => value) {
  const original = object[method].bind(object);
  object[method] = (...args) => (before(), after(original(...args)));
}

function watchConnection(connection, before) {
  let isOpen = true;
  intercept(connection, 'close', () => {
    if (isOpen) connections--;
    isOpen = false;
  });
  const watched = new WeakSet();
  function watchStore(store) {
    if (watched.has(store)) return store;
    for (const method of ['get', 'getAll', 'put', 'delete', 'clear'])
      intercept(store, method, () => before(`archive.${method}`));
    watched.add(store);
    return store;
  }
  function watchTransaction(transaction) {
    intercept(transaction, 'objectStore', () => {}, watchStore);
    return transaction;
  }
  intercept(connection, 'transaction', () => before('archive.transaction'), watchTransaction);
}

function databasesOver(device, before) {
  return {
    open(name) {
      before('archive.open');
      const request = device.indexedDB.open(name);
      connections++;
      request.addEventListener('success', () => watchConnection(request.result, before));
      request.addEventListener('error', () => connections--);
      return request;
    },
  };
}

export const createDevice = () => ({
  local: new Map(),
  indexedDB: new IDBFactory(),
  quota: Infinity,
});

export const loseArchive = (device) => void (device.indexedDB = new IDBFactory());

/**
 * Opens a tab. `fault` hears the name of each call to storage, such as `local.set` or `archive.put`,
 * and may throw. It can be replaced later.
 */
export async function openTab(device, { fault = () => {}, session = new Map() } = {}) {
  const tab = {
    device,
    fault,
    session,
    problems: new Set(),
    get player() {
      return tab.players.store.getState().player;
    },
  };
  const before = (call) => tab.fault(call);
  const host = Object.assign(new EventTarget(), {
    localStorage: storageOver(device.local, before, () => device.quota),
    sessionStorage: storageOver(session, () => {}),
    indexedDB: databasesOver(device, before),
  });
  const report = (problem, isPresent = true) => tab.problems[isPresent ? 'add' : 'delete'](problem);
  tab.players = openPlayers(openBrowser(host, report));
  await idle();
  return tab;
}

/** A fault that refuses every call whose name matches. */
export const refusing =
  (calls, name = 'UnknownError') =>
  (call) => {
    if (calls.test(call)) throw new DOMException('refused', name);
  };

/** A fault that ends the page after this many writes: nothing that it does from then on reaches storage. */
export function dyingAfter(count) {
  const fault = (call) => {
    fault.isDead ||= /\.(set|remove|put|delete|clear|transaction)$/.test(call) && count-- <= 0;
    if (fault.isDead && call.startsWith('archive')) throw new DOMException('closed', 'AbortError');
    return fault.isDead && IGNORED;
  };
  return fault;
}

export async function writeDatabase(device, name, stores) {
  const request = device.indexedDB.open(name);
  request.onupgradeneeded = () => {
    for (const [storeName, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName);
      store.createIndex('seed', 'seed');
      for (const [key, value] of Object.entries(rows)) store.put(value, key);
    }
  };
  (await wrap(request)).close();
}

/** The rows of each store of a database, by their keys. */
export async function readDatabase(device, name) {
  if (!(await device.indexedDB.databases()).some((one) => one.name === name)) return {};
  const database = await wrap(device.indexedDB.open(name));
  const stores = {};
  for (const store of database.objectStoreNames) {
    const [keys, rows] = await Promise.all([database.getAllKeys(store), database.getAll(store)]);
    stores[store] = Object.fromEntries(keys.map((key, index) => [key, rows[index]]));
  }
  database.close();
  return stores;
}

/** Another device with the same stored data, which can be looked at without disturbing this one. */
export async function copyOf(device) {
  const copy = { ...createDevice(), local: new Map(device.local) };
  for (const { name } of await device.indexedDB.databases())
    await writeDatabase(copy, name, await readDatabase(device, name));
  return copy;
}
