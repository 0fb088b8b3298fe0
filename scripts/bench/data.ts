// Usage: npm run bench:data [-- --beside DIR], where DIR is another build to measure in the same run.
// How the dashboard, the end of a round, the stats and an import fare as results pile up.
import type { Browser, Page } from '@playwright/test';
import { parseArgs } from 'node:util';
import { range } from '@/lib/engine/grid';
import { blankoClassic } from '@/lib/games/blanko/classic';
import { serve } from '../server.mjs';
import { cleanProfile, launch, noteReady, timeToOpen } from './browser';
import { inTurn, median, rounded } from './figures';
import { measureLongRounds } from './longRound';

const RUNS = 9;
const IMPORTS = 3;
const COUNTS = [0, 10_000, 100_000];

function exportOf(count: number): Buffer {
  const results = range(count).map((index) => ({
    ...{
      round: index.toString(36).padStart(14, '0'),
      game: 'slido',
      level: 'classic',
      seed: index,
    },
    ...{ size: 3 + (index % 3), score: 20 + (index % 90), at: Date.now() - index * 600_000 },
    ...{ outcome: 'won', assisted: false, inTally: true },
  }));
  return Buffer.from(
    JSON.stringify({ app: 'arcado', version: 2, start: 5, results, bests: {}, settings: {} }),
  );
}

/** A profile with this many results, and how long importing them took. */
async function profileWith(
  browser: Browser,
  site: string,
  count: number,
): Promise<{ page: Page; importMs: number }> {
  const context = await cleanProfile(browser, 'block');
  await noteReady(context, '[data-tally], main dl, main input');
  await context.addInitScript('self.alert = () => {}');
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  if (count === 0) return { page, importMs: 0 };
  await page.goto(`${site}settings/`);
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer: exportOf(count) });
  const start = performance.now();
  await page.getByRole('button', { name: 'Add to my data' }).click();
  await page.getByText(/^Imported/).waitFor();
  return { page, importMs: performance.now() - start };
}

/** From the winning letters to the next frame, by when the result is stored. */
function timeWin(data: string): Promise<number> {
  const blank = document.querySelector<HTMLInputElement>('main input')!;
  const start = performance.now();
  blank.value = data;
  blank.dispatchEvent(new InputEvent('input', { data, bubbles: true }));
  return new Promise((resolve) => afterFrame(() => resolve(performance.now() - start)));
}

async function main(): Promise<void> {
  const { beside } = parseArgs({ options: { beside: { type: 'string' } } }).values;
  const folders = beside ? ['out', beside] : ['out'];
  const servers = await Promise.all(folders.map((folder) => serve(folder, 0, '127.0.0.1')));
  const browser = await launch();
  const cases = COUNTS.flatMap((count) =>
    servers.map(({ url }, place) => ({ name: `${count} results, ${folders[place]}`, count, url })),
  );
  const pages = new Map<object, Page>();
  const imports = await inTurn(cases, IMPORTS, async (one) => {
    await pages.get(one)?.context().close();
    const { page, importMs } = await profileWith(browser, one.url, one.count);
    pages.set(one, page);
    return importMs;
  });
  let seed = 0;
  const runs = await inTurn(cases, RUNS, async (one) => {
    const [page, { url }] = [pages.get(one)!, one];
    const [dashboard, stats] = [
      await timeToOpen(page, url),
      await timeToOpen(page, `${url}stats/`),
    ];
    const { phrase, blanks } = blankoClassic.deal({ seed: ++seed });
    await timeToOpen(page, `${url}blanko/?seed=${seed}`);
    const win = await page.evaluate(timeWin, blanks.map((place) => phrase[place]).join(''));
    await page.getByRole('region', { name: 'Result' }).waitFor();
    await page.waitForLoadState('networkidle');
    return { dashboard, win, stats };
  });
  const rows = cases.map(({ name }, place) => [
    name,
    {
      'dashboard ms': rounded(median(runs[place].map(({ dashboard }) => dashboard))),
      'win ms': rounded(median(runs[place].map(({ win }) => win))),
      'stats ms': rounded(median(runs[place].map(({ stats }) => stats))),
      'import ms': rounded(median(imports[place])),
    },
  ]);
  console.table(Object.fromEntries(rows));
  await Promise.all([...pages.values()].map((page) => page.context().close()));
  for (const [place, { url, server }] of servers.entries()) {
    console.log(`A long round, ${folders[place]}`);
    console.table(await measureLongRounds(browser, url));
    server.close();
  }
  await browser.close();
}

void main();
