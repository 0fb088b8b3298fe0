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
