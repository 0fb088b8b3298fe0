import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { GAMES } from '@/lib/games/catalog';
import { expect } from './fixtures';
import { button, dealt, expectTally, fromMenu, goTo, open } from './helpers';

/** The builds that `builds.setup.ts` makes. The two under `/arcade` differ in their code. */
export const BUILDS = {
  first: 'test-builds/first',
  second: 'test-builds/second',
  portable: 'test-builds/portable',
};

/** A plain file server, which can be given another folder or stopped. */
export async function host(folder) {
  const site = { folder };
  const server = createServer((request, response) => {
    response.setHeader('Cache-Control', 'no-store');
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}`, stop });
}

const expectPicturesLoaded = (page) =>
  expect
    .poll(() =>
      page
        .locator('img')
        .evaluateAll((all) => all.filter((image) => !image.naturalWidth).map(({ src }) => src)),
    )
    .toEqual([]);

export async function closeDialogs(page) {
  const dialogs = page.getByRole('dialog');
  for (let left = await dialogs.count(); left > 0; left--) {
    await button(dialogs.last(), 'Close').click();
    await expect(dialogs).toHaveCount(left - 1);
  }
}

/** Goes by links from the dashboard through every game, level, picture and page, and wins once. */
export async function tour(page, start) {
  await open(page, start);
  await expectTally(page, 5);
  await expectPicturesLoaded(page);

  for (const { name, levels } of GAMES) {
    for (const level of levels.slice(1)) {
      await goTo(page, 'Home');
      await expectTally(page, 5);
      await goTo(page, name);
      await dealt(page);
      await fromMenu(page, level.name);
      const title = page.getByRole('main').getByText(level.name).first();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(title).toBeVisible();
      await page.reload();
      await dealt(page);
      await expect(title).toBeVisible();
      await expectPicturesLoaded(page);
    }
  }

  await goTo(page, 'Slido');
  await fromMenu(page, 'Options');
  await expectPicturesLoaded(page);
  await closeDialogs(page);
  const shortest = Number((await page.getByText(/Shortest: \d+/).innerText()).match(/\d+/));
  for (let move = 0; move < shortest; move++) {
    await button(page, 'Hint').dispatchEvent('click');
    await page.locator('[data-hint]').dispatchEvent('click');
  }
  await button(page, 'Details').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();

  for (const name of ['Settings', 'Stats']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await dealt(page);
  }
  await goTo(page, 'Home');
  await expectTally(page, 6);
}
