import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '../fixtures';
import { button, expectTally, chooseLevel, open, press, tilesOn } from '../helpers';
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
  await expect(page.getByText('Arcado is ready for offline use')).toBeVisible();
  await cached(page);
  site.stop();
  await tour(page, `${site.url}/arcade/`);
  await open(page, `${site.url}/arcade/slido?size=4&seed=3`);
  await expect(page.getByText(/Shortest: \d+/)).toBeVisible();
});

test.describe(() => {
  test.use({ expectedError: /status of 404/ });

  test('an unknown address, with the server gone, is the site’s own 404 page', async ({ page }) => {
    await open(page, `${site.url}/arcade/`);
    await cached(page);
    site.stop();
    expect((await page.goto(`${site.url}/arcade/no/where`)).status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    await page.getByRole('link', { name: 'Back to the arcade' }).click();
    await expectTally(page, 5);
  });
});

test('Settings offers to install the site while the browser does', async ({ page }) => {
  await open(page, `${site.url}/arcade/settings/`);
  await cached(page);
  await page.evaluate(() => {
    const prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  await expect(button(page, 'Install')).toHaveCount(0);
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

test('after Update in one tab, a link in another keeps its query', async ({ page, context }) => {
  await open(page, `${site.url}/arcade/`);
  await cached(page);
  const other = await context.newPage();
  await open(other, `${site.url}/arcade/`);
  await page.bringToFront();
  await deploySecondBuild(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);

  const link = other.getByRole('region', { name: 'Today' }).getByRole('link', { name: /Slido/ });
  const address = await link.evaluate(({ href }) => href);
  await Promise.all([other.waitForEvent('load'), link.click()]);
  await expect(other.getByRole('gridcell')).toHaveCount(16);
  expect(other.url()).toBe(address);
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
  await chooseLevel(other, 'Marathon');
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

const READY = 'Arcado is ready for offline use';

async function expectSlidoOffline(page) {
  site.stop();
  await open(page, `${site.url}/arcade/slido/`);
  await expect(page.getByRole('gridcell')).toHaveCount(9);
}

for (const [fault, status] of [
  ['a stale page', 200],
  ['a 503', 503],
]) {
  test.describe(() => {
    test.use({ expectedError: /integrity|503/ });

    test(`${fault} during the install is found out, and tried again`, async ({ page }) => {
      let faults = 0;
      site.intercept = ({ url }, response) =>
        url.includes('slido/index.html') &&
        faults++ === 0 &&
        response.writeHead(status).end('stale');
      await open(page, `${site.url}/arcade/settings/`);
      await expect(page.getByText(READY)).toBeVisible();
      expect(faults).toBe(2);
      await expectSlidoOffline(page);
    });
  });
}

test('caches that another site deleted fill again, and are not called ready until then', async ({
  page,
}) => {
  await open(page, `${site.url}/arcade/settings/`);
  await expect(page.getByText(READY)).toBeVisible();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  site.intercept = ({ url }, response) => url.includes('slido/index.html') && response.destroy();
  await page.reload();
  await expect(page.getByText('Arcado is not ready for offline use')).toBeVisible();

  site.intercept = undefined;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText(READY)).toBeVisible();
  await expectSlidoOffline(page);
});

test.describe(() => {
  test.use({ expectedError: /404/ });

  test('another project that is served on the same port shows, and the worker goes', async ({
    page,
  }, { outputDir }) => {
    site.folder = 'out';
    await open(page, site.url);
    await cached(page);
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(`${outputDir}/index.html`, '<h1>My next project</h1>');
    site.folder = outputDir;
    await page.goto(`${site.url}/?again`, { waitUntil: 'commit' });
    await expect(page.getByRole('heading')).toHaveText('My next project');
    expect(
      await page.evaluate(async () => [
        await navigator.serviceWorker.getRegistrations(),
        await caches.keys(),
      ]),
    ).toEqual([[], []]);
  });
});
