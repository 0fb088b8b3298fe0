import { setTimeout as delay } from 'node:timers/promises';
import type { Browser, BrowserContext, Page } from '@playwright/test';
import { cleanProfile, slowDown } from './browser';

/** A new tab starts processes of its own, which would take the processor from the page. */
const SETTLE_MS = 700;

export interface Target {
  name: string;
  url: string;
  /** Where its game listens for keys. A page with no game is ready when React starts to listen. */
  listensOn?: 'window' | 'grid' | 'anything';
}

interface Load {
  paint: number;
  ready: number;
  shift: number;
}

/**
 * A game is ready once it listens for keys and has then drawn a frame, so that its board shows.
 * Ours listen on the window: React's own listener on the document comes earlier, and does not count.
 * A level whose keys are a React handler on its grid adds no listener, and counts from when the grid appears.
 */
function watchLoading(listensOn: Target['listensOn']): void {
  const load = { paint: 0, ready: 0, shift: 0 };
  Object.assign(self, { load });
  const report = (): unknown => load.paint && load.ready && console.info('loaded');
  new PerformanceObserver((list) => {
    load.paint ||= list.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0;
    report();
  }).observe({ type: 'paint', buffered: true });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      load.shift += (entry as unknown as { value: number }).value;
  }).observe({ type: 'layout-shift', buffered: true });

  const noteListening = (): void =>
    afterFrame(() => {
      load.ready ||= performance.now();
      report();
    });
  if (listensOn === 'grid') {
    new MutationObserver(() => {
      if (document.querySelector('[role="grid"]')) noteListening();
    }).observe(document, { childList: true, subtree: true });
    return;
  }
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget, ...args) {
    if (args[0] === 'keydown' && (listensOn !== 'window' || this === window)) noteListening();
    listen.apply(this, args);
  };
}

async function visit(context: BrowserContext, { url, listensOn }: Target): Promise<Page> {
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript(watchLoading, listensOn);
  await delay(SETTLE_MS);
  // The page says when it is done. Asking it would inject Playwright's own large script mid-load.
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'loaded'),
    page.goto(url, { waitUntil: 'commit' }),
  ]);
  return page;
}

/** A first visit and then a return visit, in one new profile. */
export async function measureVisits(
  browser: Browser,
  target: Target,
): Promise<{ first: Load; again: Load }> {
  const context = await cleanProfile(browser, 'allow');
  const page = await visit(context, target);
  await page.waitForLoadState('networkidle');
  const first = await page.evaluate<Load>('load');
  if (await page.locator('link[rel="manifest"]').count())
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.close();
  const again = await (await visit(context, target)).evaluate<Load>('load');
  await context.close();
  return { first, again };
}
