// Changes to Next's output that make a page start sooner, and change nothing that it does.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './files.mjs';

/**
 * Asks Chromium to compile a script whole, while it downloads, where it would otherwise stop for
 * each function on its first call.
 * @param {string} script
 * @returns {string}
 */
function withCompileHint(script) {
  return `//# allFunctionsCalledOnLoad\n${script}`;
}

/**
 * Next writes a page's data as some twenty scripts, to suit a server that streams. The parser stops
 * at each, so here they become one.
 * @param {string} page
 * @returns {string}
 */
function withDataJoined(page) {
  return page.replaceAll('])</script><script>self.__next_f.push(', ']);self.__next_f.push(');
}

/**
 * @param {string} folder
 * @returns {void}
 */
export function quickenStartup(folder) {
  for (const file of filesIn(folder)) {
    const path = join(folder, file);
    if (file.endsWith('.html')) writeFileSync(path, withDataJoined(readFileSync(path, 'utf8')));
    if (/^_next\/static\/chunks\/.*\.js$/.test(file))
      writeFileSync(path, withCompileHint(readFileSync(path, 'utf8')));
  }
}
