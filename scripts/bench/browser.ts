import { type Browser, type BrowserContext, chromium, type Page } from '@playwright/test';
import { chromiumPath } from './programs.mjs';

declare global {
  /** In a measured page: calls back once the next frame has been drawn. */
  function afterFrame(callback: () => void): void;
}

/** A build of Arcado that is being served, and what its rows start with. */
export interface Site {
  label: string;
  url: string;
}

function defineAfterFrame(): void {
  self.afterFrame = (callback) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = callback;
      port2.postMessage(null);
    });
}

/** A Chromium that can reach nothing but this machine. */
export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}

/** A profile with nothing stored or cached. */
export async function cleanProfile(
  browser: Browser,
  serviceWorkers: 'allow' | 'block',
): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: { width: 1200, height: 800 },
    serviceWorkers,
  });
  // tsx wraps named functions in this helper, also those that are sent into the page.
  await context.addInitScript('self.__name = (named) => named');
  await context.addInitScript(defineAfterFrame);
  context.on('dialog', (dialog) => void dialog.accept());
  return context;
}

/** A modest phone on a slow network: 1.6 Mbit/s, 150 ms, and a processor four times slower. */
export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1.6e6 / 8,
    uploadThroughput: 750e3 / 8,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** Makes each page note, as `readyAt`, when something first matches the selector. */
export async function noteReady(context: BrowserContext, selector: string): Promise<void> {
  await context.addInitScript((wanted) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(wanted)) return;
      Object.assign(self, { readyAt: performance.now() });
      observer.disconnect();
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  }, selector);
}

/** Opens a page whose profile notes `readyAt`, and gives that time. */
export async function timeToOpen(page: Page, url: string): Promise<number> {
  await page.goto(url);
  const ready = await page.waitForFunction(() => (self as { readyAt?: number }).readyAt);
  const ms = Number(await ready.jsonValue());
  await page.waitForLoadState('networkidle');
  return ms;
}
