// Usage: npm run check:size, after a build.
// Fails if, before a first move, a page fetches more than its budget of script above an empty Next page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { serve } from '../server.mjs';
import { cleanProfile, launch } from './browser';
import { buildEmptyNext } from './emptyNext';
import { rounded, sum } from './figures';
import { LEVELS, PAGES } from './routes';

const BUDGET_KB = { usual: 50, otherLevel: 80 };

/** Every script that the page and its workers ask for until the network is quiet. */
async function fetchedKb(browser: Browser, folder: string, route: string): Promise<number> {
  const { server, url } = await serve(folder, 0, '127.0.0.1');
  const paths = new Set<string>();
  server.on('request', (request) => paths.add(new URL(request.url!, url).pathname));
  const context = await cleanProfile(browser, 'block');
  await (await context.newPage()).goto(url + route, { waitUntil: 'networkidle' });
  await context.close();
  server.close();
  const scripts = [...paths].filter((path) => path.endsWith('.js'));
  if (scripts.length === 0) throw new Error(`/${route} fetched no scripts.`);
  return sum(scripts.map((path) => gzipSync(readFileSync(join(folder, path))).length)) / 1000;
}

async function main(): Promise<void> {
  const empty = buildEmptyNext();
  const browser = await launch();
  const floor = await fetchedKb(browser, empty, '');
  console.log(`An empty Next page: ${rounded(floor, 1)} KB gzipped`);
  const budgets = [
    ...PAGES.map((route) => ({ route, budget: BUDGET_KB.usual })),
    { route: 'make/', budget: BUDGET_KB.otherLevel },
    ...LEVELS.map(({ route, isDefault }) => ({
      route,
      budget: BUDGET_KB[isDefault ? 'usual' : 'otherLevel'],
    })),
  ];
  for (const { route, budget } of budgets) {
    const extra = (await fetchedKb(browser, 'out', route)) - floor;
    console.log(
      `/${route}: ${rounded(extra, 1)} KB more, ${extra > budget ? 'OVER' : 'within'} ${budget}`,
    );
    if (extra > budget) process.exitCode = 1;
  }
  await browser.close();
}

void main();
