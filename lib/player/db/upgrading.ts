// Moves what versions 1 and 2 stored into the archive. Nothing old is deleted until its copy is
// safe, and converting it twice gives the same facts, so the page may close at any write.
import * as v from 'valibot';
import { range } from '@/lib/engine/grid';
import { addDays } from '@/lib/stats/days';
import { type Fact, factIn } from '../facts';
import { NEW_TALLY } from '../tally';
import { codesOf } from '../winCodes';
import { type Browser, SITE_PREFIX } from './browser';
import { transact, type Transaction } from './database';
import { factsOfOldData, type OldData, OldOutcome, OldSave } from './oldFormats';
import { type OldKeys, readOldKeys, StoredResult } from './oldKeys';
import { OLD_ARCHIVE, OLD_PHOTOS, oldKeysIn } from './otherVersions';
import type { Store } from './store';

const PHOTO_KEY = `${SITE_PREFIX}photo`;
/** A streak is rebuilt for at most this many days from its length alone. */
const LONGEST_STREAK = 10_000;

/** What version 2 kept in IndexedDB, and how many rows that was. */
interface OldRows extends Pick<OldData, 'moves'> {
  results: v.InferOutput<typeof StoredResult>[];
  count: number;
}

const NO_ROWS: OldRows = { results: [], moves: [], count: 0 };

async function countRows(archive: Transaction): Promise<number> {
  const counts = ['results', 'moves'].map((name) => archive.objectStore(name).count());
  return (await Promise.all(counts)).reduce((sum, count) => sum + count);
}

async function readRows(archive: Transaction): Promise<OldRows> {
  const [results, moves] = ['results', 'moves'].map((name) => archive.objectStore(name));
  const keys = await moves.getAllKeys();
  return {
    count: await countRows(archive),
    results: (await results.getAll()).filter((row) => v.is(StoredResult, row)),
    moves: (await moves.getAll()).flatMap((of, index) => {
      const outcome = String(keys[index]).split('.')[1];
      return v.is(OldSave, of) && v.is(OldOutcome, outcome) ? { outcome, of } : [];
    }),
  };
}

/** The wins and the streak that a summary stands for, where their rounds cannot be read. */
function factsOfSummary(
  summary: OldKeys['tables']['summary'][string],
  unread: number,
  hasRows: boolean,
): Fact[] {
  const { revision, wins, run } = summary;
  const names = range(unread).map((index) => `unread ${revision} ${wins} ${index}`);
  const days = run && !hasRows ? range(Math.min(run.length, LONGEST_STREAK)) : [];
  return [
    { ...NEW_TALLY, counted: codesOf(names) },
    ...days.map((ago): Fact => {
      const day = addDays(run!.day, -ago);
      return {
        kind: 'streak',
        id: day.slice(0, 7),
        wins: [{ day, at: Math.max(0, run!.at - ago * 86_400_000) }],
      };
    }),
  ];
}

function factsOf({ tables, texts }: OldKeys, rows: OldRows, store: Store): Fact[] {
  const [summary] = Object.values(tables.summary).sort((a, b) => b.revision - a.revision);
  const results = [...rows.results, ...Object.values(tables.result)];
  const periods = [
    ...Object.keys(tables.tally).map(Number),
    ...results.map(({ period }) => period),
  ];
  const period = periods.reduce((most, one) => (one > most ? one : most), summary?.period ?? 0);
  const { start = null, resets = period } = tables.tally[period] ?? {};
  // The count has started again if localStorage was lost, or was reset while the archive could not be read.
  const resetsNow = factIn(store.facts.getState(), 'tally', 'wins')?.resets ?? 0;
  const isCleared = texts.size === 0 || (summary !== undefined && resetsNow > resets);

  const archivedWins = new Set([
    ...rows.results
      .filter((one) => one.outcome === 'won' && one.period === period)
      .map(({ round }) => `${round}.won`),
    ...(summary?.counted ?? []).filter((key) => tables.result[key]?.period === period),
  ]);
  const unread =
    summary?.period === period && !isCleared
      ? summary.wins + summary.missing - archivedWins.size
      : 0;
  const data: OldData = {
    start,
    resets,
    results: results.map((result) => ({
      ...result,
      inTally: result.period === period && !isCleared,
    })),
    rounds: Object.values(tables.round),
    moves: rows.moves,
    bests: tables.best,
    met: tables.met,
    seen: tables.seen,
    settings: Object.assign({}, ...Object.values(tables.setting)),
  };
  const { exported } = tables.device;
  return [
    ...factsOfOldData(data, true),
    ...(summary ? factsOfSummary(summary, unread, rows.count > 0 && summary.missing === 0) : []),
    ...(exported ? [{ kind: 'done', id: 'exported', value: exported, edits: 0 } as const] : []),
  ];
}

export function showOldKeys(browser: Browser, store: Store): void {
  if (store.isFirstEpoch) store.showAlso(factsOf(readOldKeys(browser), NO_ROWS, store));
}

async function clearDatabases({ host }: Browser, expectedRows?: number): Promise<void> {
  await transact(host, OLD_ARCHIVE, 'readwrite', async (archive) => {
    if (expectedRows !== undefined && (await countRows(archive)) !== expectedRows)
      throw new Error('A tab of the earlier release has written meanwhile.');
    await Promise.all(
      [...archive.objectStoreNames].map(async (name) => archive.objectStore(name).clear()),
    );
  });
  await transact(host, OLD_PHOTOS, 'readwrite', (photos) =>
    photos.objectStore('keyval').delete(PHOTO_KEY),
  );
}

function removeKeys(browser: Browser, texts: OldKeys['texts'], kinds: RegExp): void {
  for (const [key, text] of texts) {
    if (!kinds.test(key) || browser.local.getItem(key) !== text) continue;
    browser.local.removeItem(key);
    // If the old keys left no room for the storage's id, it goes in before the last of them goes out.
    browser.storageId();
  }
}

/** Rejects if it could not finish, and is then tried again. */
export async function moveOldData(browser: Browser, store: Store): Promise<void> {
  if (!store.isFirstEpoch) {
    oldKeysIn(browser).forEach((key) => browser.local.removeItem(key));
    return clearDatabases(browser);
  }
  const rows = (await transact(browser.host, OLD_ARCHIVE, 'readonly', readRows)) ?? NO_ROWS;
  const photo = await transact(browser.host, OLD_PHOTOS, 'readonly', (photos) =>
    photos.objectStore('keyval').get(PHOTO_KEY),
  );
  const keys = readOldKeys(browser);
  const facts = factsOf(keys, rows, store);
  if (typeof photo === 'string') facts.push({ kind: 'photo', id: 'mine', value: photo, edits: 0 });
  if (keys.texts.size + rows.count > 0 || photo) {
    if (!(await store.sync({ facts }))) throw new Error('The archive did not take the old data.');
  }

  // Each step leaves what is still there meaning the same: a summary needs the rows that it counts,
  // the rows need the keys that say which period is current, and a round needs its pages.
  removeKeys(browser, keys.texts, /:summary:/);
  await clearDatabases(browser, rows.count);
  removeKeys(browser, keys.texts, /^(?!.*:page:)/);
  removeKeys(browser, keys.texts, /:page:/);
  store.showAlso([]);
}
