import { spawn } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GAMES } from '@/lib/games/catalog';
import { nginxPath } from '@/scripts/bench/programs.mjs';
import { expect, test } from '../fixtures';
import { button, fromMenu, labels, open } from '../helpers';
import { sitAt } from '../players';
import { freePort } from '../processes';
import { BUILDS, host, tour } from '../sites';

test('under a sub-path, no request fails or leaves that path', async ({ page, request }) => {
  const site = await host(BUILDS.first);
  const strays = [];
  page.on(
    'response',
    (response) =>
      (!response.ok() || !response.url().includes('/arcade/')) && strays.push(response.url()),
  );
  await tour(page, `${site.url}/arcade/`);
  expect(strays).toEqual([]);

  const manifestUrl = await page.locator('link[rel="manifest"]').evaluate(({ href }) => href);
  const { icons, start_url: start } = await (await request.get(manifestUrl)).json();
  for (const path of [start, ...icons.map(({ src }) => src)])
    await expect(await request.get(new URL(path, manifestUrl).href)).toBeOK();
  site.stop();
});

test('with SITE_URL set, each page names a picture that is there', async ({ page, request }) => {
  const site = await host(BUILDS.first);
  for (const [route, picture] of [
    ['', 'arcado'],
    ['stats/', 'arcado'],
    ...GAMES.map(({ id }) => [`${id}/`, id]),
  ]) {
    await page.goto(`${site.url}/arcade/${route}`);
    const path = `/arcade/previews/${picture}.png`;
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      `https://example.org${path}`,
    );
    const png = await (await request.get(site.url + path)).body();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  }
  site.stop();
});

test.describe('with no service worker, after a new build', () => {
  test.use({ expectedError: /404/ });

  for (const [name, act] of Object.entries({
    'a round’s result': (page) => button(page, 'Solve').click(),
    'the menu': (page) => button(page, 'Menu').click(),
  })) {
    test(`${name} in an old page says to reload`, async ({ page }) => {
      const site = await host(BUILDS.first);
      await sitAt(page, 'slido classic', `${site.url}/arcade`);
      await expect(page.getByText(/Shortest: \d+/)).toBeVisible();
      // As when every script has a new name.
      site.folder = 'public';
      await act(page);
      await expect(page.getByText(/did not load.*reload the page/)).toBeVisible();

      site.folder = BUILDS.second;
      await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
      await fromMenu(page, 'Share');
      await expect(button(page, 'Copy')).toBeVisible();
      site.stop();
    });
  }
});

test.describe('with no service worker and no network', () => {
  test.use({ expectedError: /ERR_INTERNET_DISCONNECTED/ });

  test('a won round gets its card, and loses its notice, once the network returns', async ({
    page,
    context,
  }) => {
    const player = await sitAt(page, 'slido speed');
    const notice = page.getByText(/did not load/);
    await context.setOffline(true);
    const ending = player.rest();
    await expect
      .poll(async () => (await labels(page)).join())
      .toMatch(/^Tile 1,.*14,Tile 15,Empty$/);
    await expect(notice).toBeVisible();
    await context.setOffline(false);
    await ending;
    await expect(notice).toBeHidden();
  });
});

test('the portable folder works from anywhere', async ({ page }, { outputDir }) => {
  const folder = join(outputDir, 'my games', 'arcadé');
  cpSync(BUILDS.portable, folder, { recursive: true });
  await tour(page, `${pathToFileURL(folder)}/index.html`);
  await open(page, `${pathToFileURL(folder)}/crusho.html?size=10`);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
});

/** Serves a build by the block in the docs, with the line that they give for a sub-path if there is one. */
async function withNginx(build, hasBasePath, request, use) {
  const folder = mkdtempSync(join(tmpdir(), 'arcado-nginx-'));
  chmodSync(folder, 0o755);
  cpSync(build, join(folder, 'site'), { recursive: true });
  const port = await freePort();
  const docs = readFileSync('docs/hosting.md', 'utf8');
  const block = docs
    .match(/```nginx([^`]+)```/)[1]
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace('/var/www/arcado', join(folder, 'site'))
    .replace(/error_page.*/, (line) => (hasBasePath ? docs.match(/`(error_page.*;)`/)[1] : line));
  const temps = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${name};`)
    .join('');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { include /etc/nginx/mime.types; access_log off; ${temps} ${block} }`,
  );
  const nginx = spawn(nginxPath(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const url = `http://127.0.0.1:${port}${hasBasePath ? '/arcade' : ''}`;
  try {
    await expect
      .poll(() =>
        request.get(`${url}/sw.js`).then((reply) => reply.headers()['cache-control'], String),
      )
      .toBe('no-cache');
    const missing = await request.get(`${url}/nowhere`);
    expect([missing.status(), await missing.text()]).toEqual([
      404,
      expect.stringContaining('Page not found'),
    ]);
    await use(url);
  } finally {
    nginx.kill();
    rmSync(folder, { recursive: true });
  }
}

test('nginx serves it with the block in the docs', ({ page, request }) =>
  withNginx('out', false, request, async (url) => {
    await open(page, `${url}/slido?size=4`);
    await expect(page.getByRole('gridcell')).toHaveCount(16);
    await page.goto(`${url}//tetro/?level=sprint`, { waitUntil: 'commit' });
    await expect(page.getByRole('gridcell')).toHaveCount(200);
  }));

test('nginx serves it under a sub-path, with its own 404 page', ({ page, request }) =>
  withNginx(BUILDS.first, true, request, async (url) => {
    await open(page, `${url}/slido?size=4`);
    await expect(page.getByRole('gridcell')).toHaveCount(16);
  }));
