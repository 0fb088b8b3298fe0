import { expect, test } from './fixtures';
import { board, button, centreOf, goTo, open, overflowOf, REFERENCE_VIEWPORTS } from './helpers';
import { ROUTES } from './routes';
import { sample } from './sample';

async function expectCentred(page, locator) {
  const [thing, main] = [await centreOf(locator), await centreOf(page.getByRole('main'))];
  expect(thing.x).toBeCloseTo(main.x, 0);
  expect(thing.y).toBeCloseTo(main.y, 0);
}

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const bottomOf = ({ y, height }) => y + height;

for (const [turn, viewport] of REFERENCE_VIEWPORTS.entries()) {
  const { width, height } = viewport;
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport });

    test('the frame has its sizes and colours on its routes', async ({ page }) => {
      for (const route of sample(ROUTES, 3, turn)) {
        await open(page, route);
        const [header, main, footer] = ['header', 'main', 'footer'].map((tag) => page.locator(tag));
        await expect(page.locator('body')).toHaveCSS('margin', '0px');
        await expect(header).toHaveCSS('position', 'fixed');
        await expect(header).toHaveCSS('background-color', 'rgb(238, 238, 238)');
        expect(await header.boundingBox()).toEqual({ x: 0, y: 0, width, height: 80 });
        expect(await header.getByRole('img').boundingBox()).toEqual({
          x: 15,
          y: 15,
          width: 50,
          height: 50,
        });
        const nav = await header.getByRole('navigation').boundingBox();
        expect(width - nav.x - nav.width).toBeLessThan(20);

        expect(await main.boundingBox()).toMatchObject({ x: 0, y: 80, width });
        await expect(footer).toHaveCSS('position', 'static');
        await expect(footer).toHaveCSS('background-color', 'rgb(153, 153, 153)');
        expect(await footer.boundingBox()).toMatchObject({ x: 0, width, height: 50 });
        // In one go, as a page may still be growing.
        const gaps = await footer.evaluate((one) => {
          const { top, bottom } = one.getBoundingClientRect();
          const above = document.querySelector('main').getBoundingClientRect().bottom;
          return [top - above, document.documentElement.scrollHeight - bottom].map(Math.abs);
        });
        expect(Math.max(...gaps)).toBeLessThan(1);
      }
    });

    test('the dashboard centres its two lines, with the cards below', async ({ page }) => {
      await open(page, '/');
      const prompt = page.getByText('Please choose an option from the navbar.');
      await expect(prompt).toHaveCSS('color', 'rgb(255, 0, 0)');
      await expect(prompt).toHaveCSS('font-size', '32px');
      await expect(prompt.locator('+ p')).toHaveText('Games won: 5 (reset)');
      await expectCentred(page, prompt.locator('..'));
      const cards = await boxesOf(page.getByRole('listitem'));
      expect(new Set(cards.map(({ y }) => y)).size).toBe(1);
      expect(cards[0].height).toBeLessThanOrEqual(height === 500 ? 120 : 300);
    });

    test('Blanko has twelve even squares in the middle', async ({ page }) => {
      await open(page, '/blanko/');
      const row = page.getByRole('group', { name: 'Phrase', exact: true });
      await expectCentred(page, row);
      const boxes = await boxesOf(row.locator('> *'));
      expect(boxes).toHaveLength(12);
      boxes.forEach((box, index) => {
        expect(box.height).toBeCloseTo(box.width, 1);
        expect(box.y).toBe(boxes[0].y);
        expect(box.x).toBeCloseTo(boxes[0].x + index * (boxes[1].x - boxes[0].x), 0);
      });
      expect((await button(page, 'Reset').boundingBox()).y).toBeGreaterThan(boxes[0].bottom);
    });

    test('Slido is 450px of bordered cells in the middle, over Solve and Reset', async ({
      page,
    }) => {
      for (const size of [3, 4, 5]) {
        await open(page, `/slido/?size=${size}`);
        await expectCentred(page, board(page));
        const cells = page.getByRole('gridcell');
        const sides = (await boxesOf(cells)).flatMap((box) => [box.width, box.height]);
        expect(sides).toEqual(Array(2 * size * size).fill(450 / size));
        await expect(cells.first()).toHaveCSS('border', '1px solid rgb(51, 51, 51)');
        await expect(cells.first()).toHaveCSS('margin', '0px');
      }
      const [solve, reset] = [
        await button(page, 'Solve').boundingBox(),
        await button(page, 'Reset').boundingBox(),
      ];
      expect(solve.x + solve.width).toBeLessThan(width / 2);
      expect(reset.x).toBeGreaterThan(width / 2);
      expect(Math.min(solve.y, reset.y)).toBeGreaterThan(bottomOf(await board(page).boundingBox()));
    });

    test('Tetro fills the page but for its margins', async ({ page }) => {
      await open(page, '/tetro/');
      const size = { width: width - 40, height: height - 250 };
      expect(await board(page).boundingBox()).toEqual({ x: 20, y: 100, ...size });
      const cells = page.getByRole('gridcell');
      const boxes = await boxesOf(cells);
      expect(boxes).toHaveLength(120);
      for (const box of boxes) {
        expect(box.width).toBeCloseTo(size.width / 10, 1);
        expect(box.height).toBeCloseTo(size.height / 12, 1);
      }
      await expect(cells.last()).toHaveCSS('border', '1px solid rgb(51, 51, 51)');
      await expect(cells.last()).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
      expect((await button(page, 'Reset').boundingBox()).y).toBeGreaterThan(100 + size.height);
      expect((await page.getByRole('main').boundingBox()).height).toBe(height - 130);
    });
  });
}

test('the navigation shortens at 800px, and keeps its full names', async ({ page }) => {
  await open(page, '/');
  const nav = page.locator('header nav');
  await page.setViewportSize({ width: 801, height: 600 });
  expect(await nav.innerText()).toBe('Home | Blanko | Slido | Tetro | Crusho');
  await page.setViewportSize({ width: 800, height: 600 });
  expect(await nav.innerText()).toBe('H | B | S | T | C');
  await goTo(page, 'Slido');
  await expect(page).toHaveTitle('Slido · Arcado');
  await expect(nav.locator('[aria-current="page"]')).toHaveAccessibleName('Slido');
});

test('no route scrolls sideways, down to 200px', async ({ page }) => {
  for (const route of ROUTES) {
    await open(page, route);
    for (const width of [200, 280, 360, 521, 599, 600, 800, 900]) {
      await page.setViewportSize({ width, height: 500 });
      expect(await overflowOf(page), `${route} at ${width}px`).toBe(0);
    }
  }
});

test('Back to an address that ends in the skip link’s target deals what it names', async ({
  page,
}) => {
  await open(page, '/slido/?size=4');
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  for (const [name, cells] of [
    ['Slido', 9],
    ['Home', 0],
  ]) {
    await goTo(page, name);
    await expect(page.getByRole('gridcell')).toHaveCount(cells);
    await page.goBack();
    await expect(page.getByRole('gridcell')).toHaveCount(16);
  }
});

test('the skip link moves the focus and leaves the deal alone', async ({ page }) => {
  await open(page, '/slido/');
  const before = await board(page).innerText();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  expect(await board(page).innerText()).toBe(before);
});

test.describe(() => {
  test.use({ expectedError: /404/ });
  test('an unknown address gets a page in the frame', async ({ page }) => {
    expect((await page.goto('/nowhere')).status()).toBe(404);
    await page.getByRole('main').getByRole('link', { name: 'Back to the arcade' }).click();
    await expect(page).toHaveTitle('Arcado');
  });
});
