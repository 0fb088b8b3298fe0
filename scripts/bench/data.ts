// Usage: npm run bench:data
// How the dashboard, the stats and a move fare as stored results pile up.
import type { Page } from '@playwright/test';
import { range } from '@/lib/engine/grid';
import { serve } from '../server.mjs';
import { cleanProfile, launch, noteReady } from './browser';
import { median, rounded } from './figures';
import { measureLongRounds } from './longRound';

const RUNS = 7;
const MOVES = 400;

function fillStorage(count: number): void {
  localStorage.setItem('arcado:tally:0', JSON.stringify({ v: 1, data: { start: 5 } }));
  for (let index = 0; index < count; index++) {
    const round = index.toString(36).padStart(14, '0');
    const [size, score, at] = [3 + (index % 3), 20 + (index % 90), Date.now() - index * 600_000];
    const data = {
      round,
      game: 'slido',
      level: 'classic',
      size,
      outcome: 'won',
      score,
      assisted: false,
      at,
      period: 0,
    };
    localStorage.setItem(`arcado:result:${round}.won`, JSON.stringify({ v: 1, data }));
  }
}

async function timeToOpen(page: Page, url: string): Promise<number> {
  await page.goto(url);
  return Number(await (await page.waitForFunction('self.readyAt')).jsonValue());
}

/** From the key to the updated page: the rules, the save and React's work. */
async function timeMoves(moves: number): Promise<number> {
  const board = document.querySelector<HTMLElement>('[role="grid"]')!;
  board.focus();
  const start = performance.now();
  for (let move = 0; move < moves; move++) {
    board.dispatchEvent(
      new KeyboardEvent('keydown', { key: move % 2 ? 'ArrowUp' : 'ArrowDown', bubbles: true }),
    );
    await Promise.resolve();
  }
  return (performance.now() - start) / moves;
}

async function main(): Promise<void> {
  const [{ server, url }, browser] = [await serve('out', 0, '127.0.0.1'), await launch()];
  const table: Record<string, object> = {};
  for (const count of [0, 1000, 10_000]) {
    const context = await cleanProfile(browser, 'block');
    await noteReady(context, '[data-tally], main section, [role="grid"]');
    const page = await context.newPage();
    await page.goto(`${url}score.json`);
    await page.evaluate(fillStorage, count);

    const [dashboard, stats, move]: number[][] = range(3).map(() => []);
    for (let run = 0; run < RUNS; run++) {
      dashboard.push(await timeToOpen(page, url));
      stats.push(await timeToOpen(page, `${url}stats/`));
      await timeToOpen(page, `${url}slido/?seed=1`);
      move.push(await page.evaluate(timeMoves, MOVES));
    }
    table[`${count} results`] = {
      'dashboard ms': rounded(median(dashboard)),
      'stats ms': rounded(median(stats)),
      'move ms': rounded(median(move), 2),
    };
    await context.close();
  }
  console.table(table);
  console.table(await measureLongRounds(browser, url));
  await browser.close();
  server.close();
}

void main();
