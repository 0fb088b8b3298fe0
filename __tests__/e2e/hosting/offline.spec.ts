import { readdirSync } from 'node:fs';
import { expect, test } from '../fixtures';
import { button, open, press, tilesOn } from '../helpers';
import { BUILDS, host, tour } from '../sites';

test.use({ serviceWorkers: 'allow' });

let site;
test.beforeEach(async () => (site = await host(BUILDS.first)));
test.afterEach(() => site.stop());

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
const scriptsOf = (build) => readdirSync(`${build}/arcade/_next/static/chunks`);
const isSecondBuild = (page) =>
  page.evaluate(
    (older) =>
      [...document.scripts].some(({ src }) => src && !older.includes(src.split('/').at(-1))),
    scriptsOf(BUILDS.first),
  );

async function deploySecondBuild(page) {
  site.folder = BUILDS.second;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version of Arcado is ready.')).toBeVisible();
}

test('after one visit to any page, everything works with the server gone', async ({ page }) => {
  await open(page, `${site.url}/arcade/settings/`);
  await cached(page);
  site.stop();
  await tour(page, `${site.url}/arcade/`);
  await open(page, `${site.url}/arcade/slido?size=4&seed=3`);
  await expect(page.getByText(/Shortest: \d+/)).toBeVisible();
});

test('a new build is offered mid-round, and breaks no open page', async ({ page, context }) => {
  await open(page, `${site.url}/arcade/slido/`);
  await page.evaluate(() => caches.open('another site'));
  await cached(page);
  const other = await context.newPage();
  await open(other, `${site.url}/arcade/tetro/`);
  await page.bringToFront();
  await press(page, ['up', 'down']);

  await deploySecondBuild(page);
  await press(page, ['left', 'right']);
  const played = await tilesOn(page);
  expect(await isSecondBuild(page)).toBe(false);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await button(page, 'Resume').click();
  expect(await tilesOn(page)).toEqual(played);
  expect(await isSecondBuild(page)).toBe(true);

  const dropped = scriptsOf(BUILDS.first).filter(
    (name) => !scriptsOf(BUILDS.second).includes(name),
  );
  expect(await isSecondBuild(other)).toBe(false);
  expect(
    await other.evaluate(
      async (name) => (await fetch(`../_next/static/chunks/${name}`)).status,
      dropped[0],
    ),
  ).toBe(200);
  await button(other, 'Marathon').click();
  await expect(other.getByRole('gridcell')).toHaveCount(200);
  expect(
    (await page.evaluate(() => caches.keys())).filter((name) => !name.startsWith('arcado-')),
  ).toEqual(['another site']);
});

test('a declined update is applied on the next visit', async ({ page }) => {
  await open(page, `${site.url}/arcade/`);
  await cached(page);
  await deploySecondBuild(page);
  await button(page, 'Dismiss').click();
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  await expect.poll(() => isSecondBuild(page).catch(() => 'still loading')).toBe(true);
});
