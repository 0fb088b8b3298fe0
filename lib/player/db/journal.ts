// One player's facts in localStorage, a key for each. A write is safe at once, even if the tab closes.
import * as v from 'valibot';
import { type Fact, type Facts, FactSchema, keyOf } from '../facts';
import type { Browser } from './browser';

export interface Journal {
  read(key: string): Fact | undefined;
  readAll(): Facts;
  /** Replaces whatever is under the fact's key. Says whether there was room. */
  write(fact: Fact): boolean;
  remove(key: string): void;
}

/** Keys that start with these are not facts. */
const PAGE = 'page:';
const DAMAGED = 'damaged:';

const pagesIn = (fact?: Fact): string[] => (fact && 'moves' in fact && fact.moves) || [];

export function openJournal(browser: Browser, prefix: string): Journal {
  const { local, report } = browser;
  /** What each key's text was last read as. The fact is undefined if the text is damaged. */
  const parsed = new Map<string, { text: string; fact?: Fact }>();
  const pageKey = (key: string, page: number): string => `${prefix}${PAGE}${key}:${page}`;

  /** A fact's own key holds its last page of moves, and the number of `pages` that come before. */
  function parse(key: string, text: string): Fact | undefined {
    try {
      const { pages = 0, ...data } = JSON.parse(text);
      for (let page = pages - 1; page >= 0; page--) {
        const moves = local.getItem(pageKey(key, page));
        if (moves === null) return;
        data.moves.unshift(moves);
      }
      const fact = v.parse(FactSchema, data);
      return keyOf(fact) === key ? fact : undefined;
    } catch {
      return undefined;
    }
  }

  function read(key: string): Fact | undefined {
    const text = local.getItem(prefix + key);
    if (text === null) return void parsed.delete(key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, fact: parse(key, text) });
    const { fact } = parsed.get(key)!;
    if (!fact) report('damaged');
    return fact;
  }

  function removePages(key: string, from: number, end: number): void {
    for (let page = from; page < end; page++) local.removeItem(pageKey(key, page));
  }

  function write(fact: Fact): boolean {
    const key = keyOf(fact);
    const storedPages = pagesIn(read(key)).slice(0, -1);
    const before = parsed.get(key);
    // Damaged text is set aside, where someone could still repair it.
    if (before && !before.fact && !browser.write(prefix + DAMAGED + key, before.text)) return false;

    const pages = pagesIn(fact).slice(0, -1);
    const head = pages.length > 0 ? { moves: pagesIn(fact).slice(-1), pages: pages.length } : {};
    const text = JSON.stringify({ ...fact, ...head });
    const isWritten =
      pages.every(
        (moves, page) => moves === storedPages[page] || browser.write(pageKey(key, page), moves),
      ) && browser.write(prefix + key, text);
    if (!isWritten) return false;
    parsed.set(key, { text, fact });
    removePages(key, pages.length, storedPages.length);
    return true;
  }

  return {
    read,
    write,
    readAll() {
      const keys = browser.localKeys(prefix).map((key) => key.slice(prefix.length));
      const facts = keys
        .filter((key) => !key.startsWith(PAGE) && !key.startsWith(DAMAGED))
        .flatMap((key) => read(key) ?? []);
      return new Map(facts.map((fact) => [keyOf(fact), fact]));
    },
    remove(key) {
      const pages = pagesIn(read(key)).length - 1;
      local.removeItem(prefix + key);
      parsed.delete(key);
      removePages(key, 0, pages);
    },
  };
}
