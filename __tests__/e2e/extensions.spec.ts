// Under translation, the fixture fails a test if the page throws, or writes text that no longer shows.
import { darken, setDark, translate, vividKept } from './extensions';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  expectTally,
  fromMenu,
  goTo,
  labels,
  landed,
  open,
  result,
} from './helpers';
import { LEVEL_NAMES, sitAt } from './players';
import { ROUTES } from './routes';
import { sample } from './sample';
import { closeDialogs } from './sites';

async function alter(page) {
  await darken(page);
  await translate(page);
}

async function expectSameColours(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const pieces = await labels(page);
  const shoot = () => board(page).screenshot({ animations: 'disabled' });
  const dark = await shoot();
  await setDark(page, false);
  const plain = await shoot();
  expect(await labels(page), 'both pictures are of one position').toEqual(pieces);

  const { vivid, share } = await vividKept(page, plain, dark);
  await page.clock.resume();
  await setDark(page, true);

  expect(vivid).toBeGreaterThan(1000);
  expect.soft(share).toBeGreaterThan(0.9);
}

for (const name of sample(LEVEL_NAMES, 2)) {
  test(`${name}, translated and under Dark Reader, plays to its review`, async ({ page }) => {
    await page.clock.install();
    const player = await sitAt(page, name);
    await alter(page);
    await player.some();
    // A cascade follows its animations, so stopping the clock does not hold it.
    if (name.startsWith('crusho')) await landed(page);
    if (/^(crusho|tetro)/.test(name)) await expectSameColours(page);
    await player.rest();

    await button(result(page), 'Share result').click();
    await button(page, 'Copy').click();
    await closeDialogs(page);
    if (await button(page, 'Details').isVisible()) await button(page, 'Details').click();
    await button(page, 'Review').click();
    for (const key of ['Home', 'ArrowRight', 'PageUp', 'End'])
      await page.getByRole('slider', { name: 'Step' }).press(key);

    await page.getByRole('link', { name: 'Stats' }).click();
    await expect(
      page.getByRole('list', { name: 'Recent rounds' }).getByRole('listitem'),
    ).toHaveCount(1);
    await goTo(page, 'Home');
    await expect(page.getByRole('main')).toContainText(/Games won: [56]/);
  });
}

// With the dashboard first in the list, these are the levels that the tests above leave out.
for (const route of sample(ROUTES, 2)) {
  test(`${route}, translated and under Dark Reader, takes a press of each control`, async ({
    page,
  }) => {
    await open(page, route);
    await alter(page);
    const controls = page.locator(
      'main :is(button:enabled, [type="checkbox"], [type="radio"]):visible',
    );
    for (let place = 0; place < Math.min(20, await controls.count()); place++) {
      // What is on the page may change with each press.
      await controls.evaluateAll(
        (all, at) =>
          all[at]?.closest('[data-part="menu"], [data-part="title"]') || all[at]?.click(),
        place,
      );
      await closeDialogs(page);
    }
    if (await button(page, 'Menu').isVisible()) await fromMenu(page, 'How to play');
    await closeDialogs(page);
    await goTo(page, 'Home');
    await expectTally(page, 5);
  });
}

test('translated, a typed position is checked and stepped through', async ({ page, alerts }) => {
  await open(page, '/slido/');
  await translate(page);
  await fromMenu(page, 'Enter a position');
  await page.keyboard.type('1 2 3 4 5 6 8 7 0');
  await expect(page.getByText(/unsolvable/)).toBeVisible();
  await page.getByRole('textbox').fill('1 2 3 4 0 6 7 5 8');
  await page.keyboard.press('Enter');
  await button(page, 'Next move').click();
  await expect(page.getByText('Practice: 1 of 2')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.getByText('Slide tile 8 left.')).toBeVisible();
  await cell(page, 8).click();
  await expect.poll(() => alerts).toEqual(['Correct!']);
  await goTo(page, 'Home');
  await expectTally(page, 5);
});

test('Blanko’s letters and Crusho’s cell names are left as they are', async ({ page }) => {
  await open(page, '/blanko/?seed=1');
  await translate(page);
  await expect(page.getByRole('heading').locator('font')).not.toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Phrase' }).locator('font')).toHaveCount(0);

  await open(page, '/crusho/?seed=1');
  await translate(page);
  await page.getByRole('textbox', { name: 'Candy' }).fill('c4');
  await expect(page.getByText('h', { exact: true })).toBeVisible();
  await expect(
    page
      .getByRole('main')
      .locator('font')
      .getByText(/^[a-h]$|\bc4\b/),
  ).toHaveCount(0);
});
