import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { CATALOG } from '@/lib/games/catalog';
import { fakeClock } from './clock';

// jsdom has none, and all that the site stores is JSON.
global.structuredClone = (value) => value && JSON.parse(JSON.stringify(value));

/** What open tabs are doing in the background. */
const busy = new Set();

function track(work) {
  busy.add(work);
  return work.finally(() => busy.delete(work));
}

async function idle() {
  do {
    await Promise.allSettled(busy);
    await new Promise((resolve) => setTimeout(resolve));
  } while (busy.size > 0);
}

afterEach(() => busy.size > 0 && idle());

export function emptyBrowser() {
  localStorage.clear();
  global.indexedDB = new IDBFactory();
  answerScoreWith('{"score":5}');
}

const MODULES = [
  ...['erasing', 'exporting', 'file', 'history', 'importing', 'tidy'].map(
    (name) => `backup/${name}`,
  ),
  ...['judging', 'keeper', 'saving', 'session'].map((name) => `session/${name}`),
  ...['streak', 'variants'].map((name) => `stats/${name}`),
  ...[
    'bests',
    'met',
    'notices',
    'records',
    'results',
    'saves',
    'seen',
    'settings',
    'summary',
    'periods',
    'tally',
  ].map((name) => `stores/${name}`),
  'engine/round',
];

/** The site as a newly opened tab has it: fresh modules over the same storage. */
export async function openTab() {
  jest.resetModules();
  const tab = { idle };
  for (const name of MODULES) Object.assign(tab, await import(`@/lib/${name}`));
  // Code that was loaded later would be that of whichever tab had been opened last.
  Object.assign(jest.requireActual('@/lib/session/archive'), {
    fromHistory: (work) => track(work(tab)),
    tidyStorage: () => track(tab.tidy()),
  });
  return tab;
}

/** A new tab with a game on the table: a deal, or the id of a round to find. */
export async function visit(game, wanted) {
  const tab = await openTab();
  const clock = fakeClock();
  const keeper = tab.createKeeper(CATALOG[game.id], game);
  const seat = await (typeof wanted === 'string' ? keeper.find(wanted) : keeper.open(wanted));
  const session = tab.createSession(seat, { clock, keeper, onMoveOn() {} });
  const round = () => session.store.getState().round;
  return {
    ...tab,
    clock,
    keeper,
    session,
    round,
    offered: () => tab.saveToResume(round(), tab.saves.all())?.round,
    outcomes: () =>
      tab.roundsPlayed(Object.values(tab.results.all())).map(({ outcome }) => outcome),
    /** Gives the result, if these actions end the round. */
    play(actions) {
      actions.forEach((action) => session.act(action));
      return session.store.getState().last?.result;
    },
  };
}

export function win(tab, round, more = {}) {
  const result = {
    ...{ round, game: 'blanko', level: 'classic', outcome: 'won', score: 900, assisted: false },
    ...{ at: Date.now(), period: tab.currentPeriod(), ...more },
  };
  tab.results.put(`${round}.${result.outcome}`, result);
}

/** Wins a second apart, of which the first is the record. */
export function winMany(tab, count, name = 'r') {
  const first = Date.now() - count * 1000;
  for (let index = 0; index < count; index++)
    win(tab, `${name}${index}`, { score: 900 + index, at: first + index * 1000 });
}

export const exported = async (tab) => (await tab.exportAll()).files[0];

export const textOf = (file) =>
  new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
    reader.readAsText(file);
  });

/** What the player is asked before a file, or the JSON of one, is imported. */
export async function planOf(tab, file) {
  const read = await tab.readBackup(file instanceof Blob ? file : new Blob([JSON.stringify(file)]));
  expect(read).toMatchObject({ value: { damaged: 0 } });
  return tab.prepareImport(read.value.backup);
}

/** Gives the reason if it is refused. */
export const importInto = async (tab, file) => (await planOf(tab, file)).run();

export function answerScoreWith(body, status = 200) {
  global.fetch = jest.fn(async () => ({
    ok: status === 200,
    status,
    json: async () => JSON.parse(body),
  }));
}

/** Another browser, with storage of its own. It is in use from each call of the result until the next. */
export async function otherBrowser() {
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, text) => void (storage[key] = text),
    removeItem: (key) => void delete storage[key],
  });
  const database = new IDBFactory();
  function enter() {
    jest.spyOn(window, 'localStorage', 'get').mockReturnValue(storage);
    global.indexedDB = database;
  }
  enter();
  const tab = await openTab();
  return () => (enter(), tab);
}
