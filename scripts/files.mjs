import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/**
 * Every file below a folder, as sorted paths from it with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

/** Error pages, hidden files, and the settings that hosts read and keep to themselves. */
const NOT_SERVED = /^(404|_not-found|_headers|_redirects|CNAME)\b|(^|\/)\./;

/**
 * The files that any host will serve. One that it does not would stop the service worker installing.
 * @param {string} folder
 * @returns {string[]}
 */
export function servedFilesIn(folder) {
  return filesIn(folder).filter((path) => !NOT_SERVED.test(path));
}
