// Usage: npm run check:size, after a build.
// Fails if a route needs more than its budget of JavaScript above an empty Next page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES } from '@/lib/games/catalog';
import { buildEmptyNext } from './emptyNext';
import { rounded, sum } from './figures';

const BUDGET_KB = 30;

/** A route's default level needs only the scripts that its page names. Old browsers' polyfills do not count. */
function gzippedKb(site: string, route: string): number {
  const html = readFileSync(join(site, route, 'index.html'), 'utf8');
  const scripts = [...html.matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g)].map(
    ([, path]) => path,
  );
  if (scripts.length === 0) throw new Error(`Found no scripts in ${join(site, route)}.`);
  return sum(scripts.map((path) => gzipSync(readFileSync(join(site, path))).length)) / 1000;
}

const floor = gzippedKb(buildEmptyNext(), '');
console.log(`An empty Next page: ${rounded(floor, 1)} KB gzipped`);
for (const route of ['', ...GAMES.map(({ id }) => id), 'stats', 'settings']) {
  const extra = gzippedKb('out', route) - floor;
  console.log(
    `/${route}: ${rounded(extra, 1)} KB more${extra > BUDGET_KB ? `, over the budget of ${BUDGET_KB}` : ''}`,
  );
  if (extra > BUDGET_KB) process.exitCode = 1;
}
