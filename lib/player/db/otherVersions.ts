// Where other versions of the format keep their data.
import { type Browser, SITE_PREFIX } from './browser';

export const OLD_ARCHIVE = { name: 'arcado' };
export const OLD_PHOTOS = { name: 'keyval-store' };

/** From version 3, keys have the version's number after the prefix. */
const VERSIONED = new RegExp(`^${SITE_PREFIX}(\\d+):`);

export function oldKeysIn(browser: Browser): string[] {
  return browser.localKeys(SITE_PREFIX).filter((key) => !VERSIONED.test(key));
}

export function hasLaterKeys(browser: Browser): boolean {
  return browser.localKeys(SITE_PREFIX).some((key) => Number(VERSIONED.exec(key)?.[1]) > 3);
}
