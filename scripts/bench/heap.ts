import type { Browser, Page } from '@playwright/test';
import phrases from '@/lib/games/blanko/phrases.json';
import { cleanProfile } from './browser';

/** Wins rounds of the phrasebook, by looking each clue up. */
async function winRounds({ rounds, book }: { rounds: number; book: string[][] }): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    const [phrase] = book.find(
      ([, clue]) => clue === document.querySelector('#clue')?.textContent,
    )!;
    const blanks = [...document.querySelectorAll<HTMLInputElement>('main input')];
    const data = blanks
      .map(({ ariaLabel }) => phrase[Number(ariaLabel?.slice('Letter '.length)) - 1])
      .join('');
    blanks[0].value = data;
    blanks[0].dispatchEvent(new InputEvent('input', { data, bubbles: true }));
    while (blanks[0].isConnected) await new Promise(requestAnimationFrame);
  }
}

async function usage(
  page: Page,
): Promise<{ 'heap KB': number; 'stored KB': number; nodes: number; listeners: number }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const stored = await page.evaluate(() => JSON.stringify(localStorage).length);
  return {
    'heap KB': Math.round(usedSize / 1000),
    'stored KB': Math.round(stored / 1000),
    nodes,
    listeners: jsEventListeners,
  };
}

/** What the page holds after 50 rounds, after 500, and after 1,000. */
export async function measureHeap(browser: Browser, site: string): Promise<Record<string, object>> {
  const context = await cleanProfile(browser, 'block');
  const page = await context.newPage();
  await page.addInitScript('self.alert = () => {}');
  await page.goto(`${site}blanko/?level=phrasebook`, { waitUntil: 'networkidle' });
  const table: Record<string, object> = {};
  for (const [total, rounds] of [
    [50, 50],
    [500, 450],
    [1000, 500],
  ]) {
    await page.evaluate(winRounds, { rounds, book: phrases });
    table[`${total} rounds`] = await usage(page);
  }
  await context.close();
  return table;
}
