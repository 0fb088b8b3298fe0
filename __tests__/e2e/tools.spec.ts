// The small server and the npm scripts.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { check, resolveConfig } from 'prettier';
import { offlineFilesIn } from '../../scripts/build/offlineFiles.mjs';
import { startServer } from './processes';

const npm = (args, env) =>
  spawnSync('npm', ['run', '--silent', ...args], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });

function folderOf(name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test('the server only reads, and lets no answer be sniffed', async ({ request }) => {
  const [posted, head, missing] = [
    await request.post('/'),
    await request.head('/'),
    await request.get('/nowhere'),
  ];
  expect([posted, head, missing].map((reply) => reply.status())).toEqual([405, 200, 404]);
  expect(posted.headers().allow).toBe('GET, HEAD');
  for (const reply of [posted, head, missing])
    expect(reply.headers()['x-content-type-options']).toBe('nosniff');
});

test('the server uses no encoding that is refused', async ({ request }) => {
  for (const [accepted, used] of [
    ['gzip, br;q=0.5', 'br'],
    ['br;q=0, gzip', 'gzip'],
    ['br;q=0', undefined],
    ['br; Q=0.000 , gzip;q=0', undefined],
  ]) {
    const reply = await request.get('/', { headers: { 'Accept-Encoding': accepted } });
    expect(reply.headers()['content-encoding'], accepted).toBe(used);
  }
});

test('the server of npm start serves the folder that OUT_DIR names', async ({ request }) => {
  const env = { ...process.env, OUT_DIR: folderOf('x', { 'index.html': 'from x' }) };
  const { url, stop } = await startServer('node', ['scripts/cli.mjs', '--port', '0'], { env });
  const text = await request
    .get(url)
    .then((reply) => reply.text())
    .finally(stop);
  expect(text).toBe('from x');
});

test('a build refuses a folder that holds other files, and half an address', () => {
  const folder = folderOf('mine', { 'notes.txt': 'mine' });
  expect(npm(['build'], { OUT_DIR: folder }).stderr).toContain('holds other files');
  expect(existsSync(join(folder, 'notes.txt'))).toBe(true);
  const env = { OUT_DIR: test.info().outputPath('new'), SITE_URL: 'example.org' };
  expect(npm(['build'], env).stderr).toContain('SITE_URL must be a full address');
});

test('an argument with a space reaches a tool whole, with no shell between them', () => {
  const { stdout } = npm(['test', '--', '--showConfig', '-t', 'two words & more']);
  expect(JSON.parse(stdout).globalConfig.testNamePattern).toBe('two words & more');
});

test('a file that was checked out with CRLF line ends is well formatted', async () => {
  const filepath = 'lib/site.ts';
  const text = readFileSync(filepath, 'utf8').replace(/\r?\n/g, '\r\n');
  expect(await check(text, { ...(await resolveConfig(filepath)), filepath })).toBe(true);
});

test('only what a page may ask for is kept for offline use', async () => {
  const kept = {
    '_next/static/chunks/lazy.css': '',
    '_next/static/chunks/page.js': 'load("static/chunks/lazy.css")',
    'index.html': '',
    'slido/index.txt': '',
  };
  const others = [
    ...['_headers', '_redirects', '.htaccess', '404.html', 'previews/slido.png'],
    ...['slido/__next._tree.txt', '_next/static/id/_buildManifest.js'],
    ...['404/index.html', '_not-found/index.html'],
  ];
  const folder = folderOf('site', {
    ...kept,
    ...Object.fromEntries(others.map((path) => [path, ''])),
  });
  const files = await offlineFilesIn(folder);
  expect(files.map(({ url }) => url).sort()).toEqual(Object.keys(kept).sort());
});
