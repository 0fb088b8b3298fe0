import { execSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../fixtures';
import { expectTally, open } from '../helpers';
import { startServer } from '../processes';

test.describe.configure({ mode: 'serial', timeout: 900_000 });

// Without what `npm run` added, so that nothing of this checkout can stand in for the package.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');
const sh = (command, cwd) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

let scratch;
let clone;

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'arcado-package-'));
  clone = join(scratch, 'clone');
  for (const file of sh('git ls-files --cached --others --exclude-standard')
    .split('\n')
    .filter(existsSync))
    cpSync(file, join(clone, file));
  sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm test',
    clone,
  );
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

/** The status for a path sent exactly as written, which `fetch` would tidy first. */
const statusOf = (url, path) =>
  new Promise((resolve) => get(url, { path }, (reply) => resolve(reply.resume().statusCode)));

for (const [kind, source] of Object.entries({
  'a git URL': () => `git+${pathToFileURL(clone)}`,
  // Installing from git has run the package's build script, so this packs the site that is built already.
  'a tarball': () =>
    join(scratch, sh(`npm pack --ignore-scripts --pack-destination ${scratch}`).split('\n').at(-1)),
})) {
  test(`installed from ${kind}, it serves and exports the site`, async ({ page, request }) => {
    const cwd = join(scratch, kind.replaceAll(' ', '-'));
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    sh(`npm install --no-audit ${source()}`, cwd);
    const arcado = (...args) =>
      spawnSync('npx', ['--no', '--', 'arcado', ...args], { cwd, env, encoding: 'utf8' });
    expect(arcado('--help').stdout).toContain('arcado export DIR');

    const { url, stop } = await startServer(
      'npx',
      ['--no', '--', 'arcado', '--port', '0', '--host', '127.0.0.1'],
      { cwd, env },
    );
    try {
      await open(page, url);
      await expectTally(page, 5);
      const script = await page
        .locator('script[src*="turbopack"], script[src*="main-app"]')
        .first()
        .evaluate(({ src }) => src);
      expect((await request.get(script)).headers()).toMatchObject({
        'content-type': 'text/javascript',
        'cache-control': 'public, max-age=31536000, immutable',
      });
      expect((await request.get(`${url}/slido`)).headers()).toMatchObject({
        'cache-control': 'no-cache',
        'content-encoding': 'br',
      });
      for (const path of [
        '/../package.json',
        '/%2e%2e/package.json',
        '/..%2fpackage.json',
        '/%00',
        '/%',
      ])
        expect(await statusOf(url, path)).toBe(404);
      expect(arcado('--port', new URL(url).port)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('is in use'),
      });
    } finally {
      stop();
    }

    expect(arcado('export', 'site').status).toBe(0);
    expect(existsSync(join(cwd, 'site/slido/index.html'))).toBe(true);
    mkdirSync(join(cwd, 'mine'));
    writeFileSync(join(cwd, 'mine/index.html'), 'my page');
    expect(arcado('export', 'mine')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('index.html is already there'),
    });
    expect([
      readdirSync(join(cwd, 'mine')),
      readFileSync(join(cwd, 'mine/index.html'), 'utf8'),
    ]).toEqual([['index.html'], 'my page']);
  });
}
