import { createDeflate } from 'node:zlib';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { GAMES } from '@/lib/games/catalog';
import { slido } from '@/lib/games/slido/classic';
import { expect, test } from './fixtures';
import { button, fromMenu, open, tilesOn } from './helpers';

test('a link that mail has changed opens the deal that was meant', async ({ page }) => {
  for (const query of ['size=4&amp;seed=7', 'size=4&seed=7.', 'size=4&seed=7#_=_']) {
    await page.goto('about:blank');
    await open(page, `/slido/?${query}`);
    expect(await tilesOn(page)).toEqual(slido.deal({ size: 4, seed: 7 }).tiles);
    await expect(page.getByText('could not be used')).toHaveCount(0);
  }
  await open(page, '/slido/?daily.');
  await expect(page.getByText('The daily for')).toBeVisible();
});

test.describe(() => {
  test.use({ expectedError: /status of 404/ });

  test('punctuation after a route’s path leads to the route', async ({ page }) => {
    await page.goto('/slido/).', { waitUntil: 'commit' });
    await expect(page).toHaveURL('/slido/');
    await expect(page.getByRole('gridcell')).toHaveCount(9);
  });
});

test('a doubled slash opens the game, with its query', async ({ page, baseURL }) => {
  for (const path of ['//tetro/', '/tetro//']) {
    await page.goto(`${baseURL}${path}?level=sprint`, { waitUntil: 'commit' });
    await expect(page.getByRole('gridcell')).toHaveCount(200);
    await expect(page).toHaveURL('/tetro/?level=sprint');
  }
});

test('a link that inflates to 500 MB is refused before 1 MB of it is inflated', async ({
  page,
}) => {
  const zeros = Readable.from(Array(500).fill(Buffer.alloc(1e6)));
  const moves = (await buffer(zeros.pipe(createDeflate()))).toString('base64url');
  // Deflate packs at most 1,032 bytes into one, so what goes in bounds what comes out.
  await page.addInitScript(() => {
    const Real = DecompressionStream;
    window.bytesIn = 0;
    window.DecompressionStream = function (format) {
      const { readable, writable } = new Real(format);
      const writer = writable.getWriter();
      const write = (bytes) => ((window.bytesIn += bytes.length), writer.write(bytes));
      return { readable, writable: new WritableStream({ write, close: () => writer.close() }) };
    };
  });
  await open(page, `/slido/#v=1.1&seed=1&moves=${moves}`);
  await expect(page.getByText('more than 100,000 actions')).toBeVisible();
  expect(1032 * (await page.evaluate(() => window.bytesIn))).toBeLessThan(1e6);
});

test('Copy is still there when the share sheet is dismissed', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException('Share canceled', 'AbortError'));
  });
  await open(page, '/slido/?seed=7');
  await fromMenu(page, 'Share');
  await button(page, 'Copy').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test('each route has a description of its own, also as Open Graph tags', async ({ page }) => {
  const routes = ['', ...GAMES.map(({ id }) => `${id}/`), 'stats/', 'settings/'];
  const tag = (name) =>
    page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute('content');
  const descriptions = new Set();
  for (const route of routes) {
    await page.goto(`/${route}`);
    descriptions.add(await tag('description'));
    expect(await tag('og:description')).toBe(await tag('description'));
    expect(await page.title()).toContain(await tag('og:title'));
  }
  expect(descriptions.size).toBe(routes.length);
});
