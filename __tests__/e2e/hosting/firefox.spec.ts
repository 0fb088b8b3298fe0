import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { neighbour } from '@/lib/engine/grid';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/classic';
import { firefoxPath } from '@/scripts/bench/programs.mjs';
import made from '../../fixtures/made-v1.json';
import { playClassicTetro, solveBreadthFirst } from '../../support/bots';
import { blankoAnswer, holdRoundClock, KEYS, REFERENCE_VIEWPORTS } from '../helpers';
import { ROUTES } from '../routes';
import { sample } from '../sample';
import { BUILDS } from '../sites';

test.describe.configure({ timeout: 240_000 });

/** Firefox logs these when a service worker's request or a worker's script is cut off, as by leaving the page. */
const CANCELLED =
  /A ServiceWorker intercepted the request and encountered an unexpected error|^NS_BINDING_ABORTED/;

let browser;
let page;
let alerts;
let errors;

test.beforeEach(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    // As players have it. Puppeteer's own profile lets all files share one origin.
    extraPrefsFirefox: { 'security.fileuri.strict_origin_policy': true },
    defaultViewport: { width: 1200, height: 800 },
  });
  page = await browser.newPage();
  [alerts, errors] = [[], []];
  page.on('dialog', (dialog) => dialog.accept().then(() => alerts.push(dialog.message())));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.evaluateOnNewDocument(() =>
    addEventListener('securitypolicyviolation', ({ blockedURI }) =>
      console.error(`Refused ${blockedURI}`),
    ),
  );
  page.on('pageerror', (error) => errors.push(error.message));
});
test.afterEach(async () => {
  await browser.close();
  expect(errors.filter((error) => !CANCELLED.test(error))).toEqual([]);
});

const shows = (text) =>
  expect
    .poll(() => page.evaluate(() => document.body.innerText).catch(String))
    .toMatch(new RegExp(text.replaceAll(' ', '\\s+')));
const boxOf = (selector) =>
  page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

const missingPictures = () =>
  page.$$eval('img', (all) =>
    all
      .filter((image) => image.getBoundingClientRect().top < innerHeight && image.checkVisibility())
      .flatMap((image) => (image.complete && image.naturalWidth ? [] : image.src)),
  );

async function open(url) {
  await page.goto(url);
  await page.waitForSelector('[data-pending]', { hidden: true });
}

async function press(actions) {
  await page.focus('[role="grid"]');
  for (const action of actions) await page.keyboard.press(KEYS[action]);
}

async function playEachGame(urlOf) {
  await open(urlOf('blanko', 'seed=1'));
  await page.type('input', blankoAnswer(1));
  await expect.poll(() => alerts).toEqual(['Correct!']);

  await open(urlOf('slido', 'seed=1'));
  await shows('Shortest: \\d+');
  await press(solveBreadthFirst(slido.deal({ seed: 1 }).tiles));
  await expect.poll(() => alerts.slice(1)).toEqual(['Correct!']);

  await open(urlOf('tetro', 'seed=1'));
  await page.evaluate(holdRoundClock);
  await press(playClassicTetro(1));
  await expect.poll(() => alerts.slice(2)).toEqual(['Congrats!']);

  await open(urlOf('tetro', 'level=puzzles'));
  await shows('Take your time');
  // A hint takes that sentence's place once the solver's worker has loaded and answered.
  await page.locator('button::-p-text(Hint)').click();
  await page.waitForFunction(() => !document.body.innerText.includes('Take your time'));

  await open(urlOf('learn', ''));
  await shows('Walk a tile home');

  await open(urlOf('make', ''));
  await page.waitForSelector('textarea');
  await page.type('textarea', 'ñ; A letter');
  await page.locator('a::-p-text(Try it)').click();
  await shows('Made by a player');
  await page.keyboard.type('ñ\n');
  await shows('Finished');

  await open(urlOf('friends', ''));
  await page.waitForSelector('textarea');
  await page.$eval(
    'textarea',
    (box, text) => (box.focus(), document.execCommand('insertText', false, text)),
    `/blanko/#${made[0].result}`,
  );
  await shows('Ana 6 points');

  await open(urlOf('crusho', 'seed=5'));
  const { cell, direction } = validSwaps(crushoEndless.deal({ seed: 5 }).board)[0];
  const cells = await page.$$('[role="gridcell"]');
  await cells[cell].hover();
  await page.mouse.down();
  await cells[neighbour(cell, direction, 8)].hover();
  await page.mouse.up();
  await shows('Score: [1-9]');

  await page.click('nav a');
  await shows('Games won: 8');
  await shows('Resume Crusho');
  await expect.poll(missingPictures).toEqual([]);
}

test('Firefox plays each game from a host', ({ baseURL }) =>
  playEachGame((game, query) => `${baseURL}/${game}/?${query}`));

test('Firefox plays each game from a folder, with one tally', () =>
  playEachGame(
    (game, query) => `${pathToFileURL(resolve(BUILDS.portable))}/${game}.html?${query}`,
  ));

test('Firefox lays each screen out', async ({ baseURL }) => {
  for (const route of new Set(['/slido/', '/tetro/', ...sample(ROUTES, 4)])) {
    await open(baseURL + route);
    for (const viewport of [...REFERENCE_VIEWPORTS, { width: 360, height: 740 }]) {
      await page.setViewport(viewport);
      const [shown, whole] = await page.$eval('html', ({ clientWidth, scrollWidth }) => [
        clientWidth,
        scrollWidth,
      ]);
      expect(whole, `${route} at ${viewport.width}px`).toBe(shown);
      if (viewport.width < 600 || !['/slido/', '/tetro/'].includes(route)) continue;

      const [main, grid] = [await boxOf('main'), await boxOf('[role="grid"]')];
      const [across, down] =
        route === '/slido/' ? [450, 450] : [main.width - 40, main.height - 120];
      expect([grid.width, grid.height]).toEqual([across, down]);
      expect(grid.left - main.left).toBeCloseTo((main.width - across) / 2, 0);
      expect(grid.top - main.top).toBeCloseTo(
        route === '/slido/' ? (main.height - down) / 2 : 20,
        0,
      );
    }
  }
});
