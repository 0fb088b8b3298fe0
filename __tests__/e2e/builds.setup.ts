import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { servedFilesIn } from '../../scripts/files.mjs';
import { BUILDS } from './sites';

test('the site builds for a sub-path and for a folder', () => {
  test.setTimeout(900_000);
  for (const [script, env] of [
    ['build', { BASE_PATH: '/arcade', OUT_DIR: `${BUILDS.first}/arcade` }],
    [
      'build',
      {
        BASE_PATH: 'arcade/',
        OUT_DIR: `${BUILDS.second}/arcade`,
        NEXT_PUBLIC_SCORE_URL: '/arcade/score.json?second',
      },
    ],
    ['build:portable', { OUT_DIR: BUILDS.portable }],
  ]) {
    execSync(`npm run ${script}`, { env: { ...process.env, ...env } });
    expect(existsSync(`${env.OUT_DIR}/index.html`)).toBe(true);
  }
});

test('a build refuses a folder that holds other files', () => {
  mkdirSync('test-builds/mine', { recursive: true });
  writeFileSync('test-builds/mine/notes.txt', 'mine');
  const env = { ...process.env, OUT_DIR: 'test-builds/mine' };
  expect(spawnSync('npm', ['run', 'build'], { env, encoding: 'utf8' }).stderr).toContain(
    'holds other files',
  );
  expect(existsSync('test-builds/mine/notes.txt')).toBe(true);
});

test('a host’s own settings are left out of the offline cache', () => {
  mkdirSync('test-builds/settings', { recursive: true });
  for (const name of ['_headers', '_redirects', '.htaccess', '404.html', 'index.html'])
    writeFileSync(`test-builds/settings/${name}`, '');
  expect(servedFilesIn('test-builds/settings')).toEqual(['index.html']);
});
