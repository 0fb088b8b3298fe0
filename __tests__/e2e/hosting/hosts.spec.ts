import { spawn } from 'node:child_process';
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nginxPath } from '@/scripts/bench/programs.mjs';
import { expect, test } from '../fixtures';
import { open } from '../helpers';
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

test('the portable folder works from anywhere', async ({ page }, { outputDir }) => {
  const folder = join(outputDir, 'my games', 'arcadé');
  cpSync(BUILDS.portable, folder, { recursive: true });
  await tour(page, `${pathToFileURL(folder)}/index.html`);
  await open(page, `${pathToFileURL(folder)}/crusho.html?size=10`);
  await expect(page.getByRole('gridcell')).toHaveCount(100);
});

test('nginx serves it with the block in the docs', async ({ page, request }) => {
  const folder = mkdtempSync(join(tmpdir(), 'arcado-nginx-'));
  chmodSync(folder, 0o755);
  cpSync('out', join(folder, 'site'), { recursive: true });
  const block = readFileSync('docs/hosting.md', 'utf8')
    .match(/```nginx([^`]+)```/)[1]
    .replace('listen 80', 'listen 127.0.0.1:4319')
    .replace('/var/www/arcado', join(folder, 'site'));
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
  const url = 'http://127.0.0.1:4319';
  try {
    await expect
      .poll(() =>
        request.get(`${url}/sw.js`).then((reply) => reply.headers()['cache-control'], String),
      )
      .toBe('no-cache');
    await tour(page, url);
    await open(page, `${url}/slido?size=4`);
    await expect(page.getByRole('gridcell')).toHaveCount(16);
    const missing = await request.get(`${url}/nowhere`);
    expect([missing.status(), await missing.text()]).toEqual([
      404,
      expect.stringContaining('Page not found'),
    ]);
  } finally {
    nginx.kill();
    rmSync(folder, { recursive: true });
  }
});
