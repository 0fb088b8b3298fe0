import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { BUILDS } from './sites';

test('the site builds for a sub-path and for a folder', () => {
  test.setTimeout(900_000);
  for (const [script, env] of [
    [
      'build',
      { BASE_PATH: '/arcade', OUT_DIR: `${BUILDS.first}/arcade`, SITE_URL: 'https://example.org' },
    ],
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
