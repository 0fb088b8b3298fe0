import type { Browser } from '@playwright/test';
import { cleanProfile } from './browser';

/** The milliseconds until a 4×4's `Shortest` shows, on a first visit and on a second with another deal. */
export async function measureShortest(browser: Browser, site: string): Promise<number[]> {
  const context = await cleanProfile(browser, 'block');
  const times: number[] = [];
  for (const seed of [1, 2]) {
    const page = await context.newPage();
    await page.goto(`${site}slido/?size=4&seed=${seed}`, { waitUntil: 'commit' });
    const shown = await page.waitForFunction(
      () => /Shortest/.test(document.querySelector('main')?.textContent ?? '') && performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
    await page.close();
  }
  await context.close();
  return times;
}
