import { expect, test } from './fixtures';
import { board, cell, open, PHONE, press, REFERENCE_VIEWPORTS, swipe } from './helpers';

const GAMES = ['slido', 'tetro', 'crusho'];

/** Presses keys for real, and returns those that the page kept from the browser. */
async function keptFromBrowser(page, keys) {
  await page.evaluate(() => {
    window.addEventListener(
      'keydown',
      (event) => (window.kept = () => event.defaultPrevented),
      true,
    );
    // A key that the page leaves alone ends here, so that no shortcut leaves the page.
    window.onkeydown = (event) => {
      if (!event.defaultPrevented) window.kept = () => false;
      event.preventDefault();
    };
  });
  const kept = [];
  for (const key of keys) {
    await page.keyboard.press(key);
    if (await page.evaluate(() => window.kept())) kept.push(key);
  }
  return kept;
}

for (const game of GAMES) {
  test(`${game} keeps the keys that would scroll, and leaves the browser its shortcuts`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1200, height: 500 });
    await open(page, `/${game}/?seed=1`);
    await press(page, ['start']);
    const scrolling = ['ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'Space'];
    const shortcuts = ['Alt+ArrowLeft', 'Control+r', 'Control+p'];
    expect(await keptFromBrowser(page, [...scrolling, ...shortcuts])).toEqual(scrolling);
  });
}

test('a board that was clicked shows a focus ring once keys are used', async ({ page }) => {
  for (const game of GAMES) {
    await open(page, `/${game}/?seed=1`);
    await board(page).click();
    await expect(board(page)).toHaveCSS('outline-style', 'none');
    await page.keyboard.press('ArrowLeft');
    await expect(board(page)).toHaveCSS('outline-style', 'solid');
  }
});

test.describe('with no script', () => {
  test.use({ javaScriptEnabled: false });

  test('a game’s page has its empty board where the deal will be', async ({ page, browser }) => {
    const live = await browser.newPage({ javaScriptEnabled: true });
    for (const game of ['blanko', ...GAMES]) {
      await page.goto(`/${game}/`);
      await open(live, page.url());
      await page.locator('noscript').evaluateAll((all) => all.forEach((one) => one.remove()));
      for (const viewport of [
        ...REFERENCE_VIEWPORTS,
        PHONE.viewport,
        { width: 844, height: 340 },
      ]) {
        const [empty, dealt] = await Promise.all(
          [page, live].map(async (one) => {
            await one.setViewportSize(viewport);
            return one.locator('[data-part="board"]').boundingBox();
          }),
        );
        expect(empty, `${game} at ${viewport.width}`).toEqual(dealt);
      }
    }
    await live.close();
  });
});

test('Crusho’s text box keeps its keys', async ({ page }) => {
  await open(page, '/crusho/');
  await board(page).focus();
  await page.getByLabel('Candy').focus();
  expect(await keptFromBrowser(page, ['ArrowLeft', 'Space', 'Control+z'])).toEqual([]);
});

test.describe('on a short phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 480 } });
  for (const game of GAMES) {
    test(`a finger scrolls the page beside ${game}’s board, and not on it`, async ({ page }) => {
      await open(page, `/${game}/?seed=1`);
      await swipe(page, cell(page, 1), 0, -80);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await swipe(page, page.locator('[data-part="instruction"] p'), 0, -80);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    });
  }
});
