import { startRound, winningRound } from '@/lib/engine/round';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { linkOf } from '../support/links';
import { lineOf } from '../support/trail';
import { expectAccessible } from './axe';
import { exportFile, importFile } from './data';
import { expect, test } from './fixtures';
import { button, cell, labels, landed, open, PHONE, result, swapByKeys, swipe } from './helpers';

const stop = (page, stage) => page.getByRole('button', { name: new RegExp(`^Stage ${stage},`) });

async function win(page, stage, swap) {
  for (const move of lineOf(stage)) {
    await landed(page);
    await swap(move);
  }
  await expect(result(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
}

test('a stage is won by keys, and its stars survive a reload and an export', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, '/crusho/?level=trail');
  await expect(stop(page, 1)).toBeFocused();
  await expect(stop(page, 2)).toBeDisabled();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await win(page, 1, (move) => swapByKeys(page, move, 5));
  await button(page, 'Next round').press('Enter');
  await expect(page).toHaveURL(/stage=2$/);

  await open(page, '/crusho/?level=trail');
  await expect(stop(page, 1)).toHaveAccessibleName(/3 of 3 stars/);
  await expect(stop(page, 2)).toBeFocused();
  await open(page, '/settings/');
  const file = await exportFile(page);

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await open(other, '/settings/');
  await importFile(other, file);
  await button(other, 'Add to my data').click();
  await other.getByText(/^Imported/).waitFor();
  await open(other, '/crusho/?level=trail');
  await expect(stop(other, 1)).toHaveAccessibleName(/3 of 3 stars/);
  await other.close();
});

test('every kind of cell is named', async ({ page }) => {
  await open(page, '/crusho/?level=trail&stage=55');
  expect(await labels(page)).toEqual(
    expect.arrayContaining([
      'a1 none',
      'b1 crate',
      'b2 crate, frost',
      expect.stringMatching(/^b8 \w+ rocket$/),
    ]),
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a linked stage is won by swipes, and the map then opens at the next', async ({ page }) => {
    await open(page, '/crusho/?level=trail&stage=25');
    await win(page, 25, ({ cell: from, direction }) =>
      swipe(page, cell(page, from), direction === 'right' ? 36 : 0, direction === 'down' ? 36 : 0),
    );
    await button(page, 'Close result').tap();
    await button(page, 'Map').tap();
    await expect(stop(page, 26)).toBeInViewport();
  });
});

test('Back returns from a stage to the map, and then leaves it', async ({ page }) => {
  await open(page, '/stats/');
  await open(page, '/crusho/?level=trail');
  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole('button', { name: /^Stage 1,/ }).click();
    await expect(page.getByRole('grid')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('group', { name: 'Trail map' })).toBeVisible();
  }
  await page.goBack();
  await expect(page).toHaveURL(/stats/);
});

test('Back returns to the map from a stage that was resumed', async ({ page }) => {
  await open(page, '/crusho/?level=trail&stage=1');
  await swapByKeys(page, lineOf(1)[0], 5);
  await open(page, '/crusho/?level=trail');
  await stop(page, 1).click();
  await button(page, 'Resume').click();
  await page.goBack();
  await expect(page.getByRole('group', { name: 'Trail map' })).toBeVisible();
});

test('a win as practice leads to the map, and opens no stage', async ({ page }) => {
  const round = winningRound(startRound(crushoTrail, { seed: 0, stage: 1 }, 'shared'));
  await open(page, `/crusho/#${await linkOf(round)}`);
  await button(page, 'Watch').click();
  await page.getByRole('slider', { name: 'Step' }).press('Home');
  await button(page, 'Play from here').click();
  for (const move of lineOf(1)) {
    await landed(page);
    await swapByKeys(page, move, 5);
  }
  await button(page, 'Next round').click();
  await expect(stop(page, 2)).toBeDisabled();
});
