import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect } from './fixtures';
import { button, dealt, expectTally, goTo, open } from './helpers';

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

/** Goes by links from the dashboard through every game, level, picture and page, and wins once. */
export async function tour(page, start) {
  await open(page, start);
  await expectTally(page, 5);
  await expectPicturesLoaded(page);

  for (const [game, level, sign] of [
    ['Blanko', 'Phrasebook', page.getByRole('textbox').nth(4)],
    ['Tetro', 'Marathon', page.getByText('Speed: 1')],
    ['Crusho', 'Challenge', page.getByText('Moves left: 20')],
  ]) {
    await goTo(page, game);
    await button(page, level).click();
    await expect(sign).toBeVisible();
    await page.reload();
    await expect(sign).toBeVisible();
  }

  await goTo(page, 'Slido');
  await button(page, 'Options').click();
  await expectPicturesLoaded(page);
  await button(page, 'Close').click();
  const shortest = Number((await page.getByText(/Shortest: \d+/).innerText()).match(/\d+/));
  for (let move = 0; move < shortest; move++) {
    await button(page, 'Hint').dispatchEvent('click');
    await page.locator('[data-hint]').dispatchEvent('click');
  }
  await expect(page.getByText('Moves: 0')).toBeVisible();

  for (const name of ['Settings', 'Stats']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await dealt(page);
  }
  await goTo(page, 'Home');
  await expectTally(page, 6);
}
