import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { GAMES } from '@/lib/games/catalog';
import { followMethod } from '@/lib/games/slido/method/method';
import { isSolved } from '@/lib/games/slido/tiles';
import links from '../fixtures/links-v3.json';
import { expect } from './fixtures';
import { button, dealt, expectTally, chooseLevel, fromMenu, goTo, open, tilesOn } from './helpers';

/** The builds that `builds.setup.ts` makes. The two under `/arcade` differ in their code. */
export const BUILDS = {
  first: 'test-builds/first',
  second: 'test-builds/second',
  portable: 'test-builds/portable',
};

/** A plain file server, which can be given another folder, made to `intercept` requests, or stopped. */
export async function host(folder) {
  const site = { folder };
  const server = createServer((request, response) => {
    response.setHeader('Cache-Control', 'no-store');
    if (!site.intercept?.(request, response)) sirv(site.folder, { dev: true })(request, response);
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
      await chooseLevel(page, level.name);
      const title = page.getByRole('main').getByText(level.name).first();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(title).toBeVisible();
      await page.reload();
      await dealt(page);
      await expect(title).toBeVisible();
      await expectPicturesLoaded(page);
      if (!level.hasPuzzles) continue;
      // This shows that a puzzle was made, and that its worker can search.
      await button(page, 'Hint').click();
      await expect(page.getByText(/^Rating: [5-7]\d\d$/)).toBeVisible();
    }
  }

  await goTo(page, 'Slido');
  await fromMenu(page, 'Options');
  await expectPicturesLoaded(page);
  await closeDialogs(page);
  await expect(page.getByText(/Shortest: \d+/)).toBeVisible();
  for (let left = followMethod(await tilesOn(page), isSolved).length; left > 0; left--) {
    await button(page, 'Hint').dispatchEvent('click');
    await page.locator('[data-hint]').dispatchEvent('click');
  }
  await button(page, 'Details').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();

  for (const name of ['Learn', 'Settings', 'Stats', 'Friends']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await dealt(page);
  }
  // This shows that the links' worker can replay a round, and that it has the word list.
  const { hash } = links.results.find(({ free }) => free);
  await page.getByRole('textbox', { name: 'Paste' }).fill(`/blanko/#${hash}`);
  await expect(page.getByText('Filed 1 round')).toBeVisible();

  await page.getByRole('link', { name: 'Make' }).click();
  await page.getByRole('textbox', { name: 'Phrases' }).fill('rhythm; A beat');
  await button(page, 'Make link').click();
  await button(page, 'QR code').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByText('Made by a player')).toBeVisible();
  await goTo(page, 'Home');
  await expectTally(page, 6);
}
