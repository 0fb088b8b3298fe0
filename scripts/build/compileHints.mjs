import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '../files.mjs';

const CHUNK = /_next\/static\/chunks\/[^"]+\.js$/;

/**
 * Asks Chromium to compile each script whole, while it downloads, where it would otherwise stop
 * for each function on its first call. docs/performance.md has what that gains.
 * @param {string} folder
 * @returns {void}
 */
export function addCompileHints(folder) {
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const named = [...page.matchAll(/<script src="([^"]+)"/g)].map(([, address]) => address);
  if (named.length === 0 || !named.every((address) => CHUNK.test(address)))
    throw new Error('Next no longer puts its scripts where compileHints.mjs looks for them.');

  for (const file of filesIn(folder).filter((path) => CHUNK.test(path))) {
    const path = join(folder, file);
    writeFileSync(path, `//# allFunctionsCalledOnLoad\n${readFileSync(path, 'utf8')}`);
  }
}
