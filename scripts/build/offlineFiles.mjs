import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../files.mjs';

/** Error pages, hidden files and a host's own settings. One refusal stops the worker installing. */
const NOT_SERVED = /^(404|_not-found|_headers|_redirects|CNAME)\b|(^|\/)\./;
/** Data for prefetching and for the Pages Router, the worker's source, and pictures for other sites. */
const NEVER_FETCHED = /(^|\/)__next\.|Manifest\.js$|\.ts$|^previews\//;

/**
 * What the service worker keeps: every file that a page may ask for.
 * @param {string} folder
 * @returns {{ url: string, revision: string | null }[]}
 */
export function offlineFilesIn(folder) {
  /** @type {(path: string) => Buffer} */
  const read = (path) => readFileSync(join(folder, path));
  const files = filesIn(folder).filter(
    (path) => !NOT_SERVED.test(path) && !NEVER_FETCHED.test(path),
  );
  const scripts = files
    .filter((path) => path.endsWith('.js'))
    .map(read)
    .join();
  const polyfills = /([^/"]+)" noModule/.exec(String(read('index.html')))?.[1];

  return (
    files
      .filter((path) => !polyfills || !path.endsWith(polyfills))
      // A page carries its own styles. A style sheet is fetched only by a script that names it.
      .filter(
        (path) => !/^_next\/.*\.css$/.test(path) || scripts.includes(path.replace('_next/', '')),
      )
      .map((url) => ({
        url,
        // These carry a hash of their content in their name.
        revision: url.startsWith('_next/static/')
          ? null
          : createHash('sha1').update(read(url)).digest('hex'),
      }))
  );
}
