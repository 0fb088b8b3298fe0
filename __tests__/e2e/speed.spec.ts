import { expect, test } from './fixtures';
import { board, cell, centreOf, fromMenu, open, PHONE, tilesOn } from './helpers';

// The gap of this deal is at the start of the second row.
const DEAL = '/slido/?level=speed&seed=1';
/** Five laps of the gap round four cells. */
const LAPS = Array(5).fill([5, 9, 8, 4]).flat();

const expectMoves = (page, count) =>
  expect(page.getByText(/^Moves: \d/)).toHaveText(`Moves: ${count}`);
const centres = (page, cells) => Promise.all(cells.map((index) => centreOf(cell(page, index))));

/** Real touches, each sent as soon as the last has been taken. */
async function touch(page, events) {
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...touchPoints] of events)
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test('keys count with no pause between them, and scroll nothing', async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 500 });
  await open(page, DEAL);
  for (const key of Array(5).fill(['Left', 'Up', 'Right', 'Down']).flat())
    await page.keyboard.press(`Arrow${key}`);
  await expectMoves(page, 20);
  await page.keyboard.press('Space');
  await expectMoves(page, 0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the picture follows a slide, and fits the board when the window changes', async ({
  page,
}) => {
  const picture = page.locator('main canvas');
  const gaps = () =>
    picture.evaluate((canvas) => {
      const [pen, side] = [canvas.getContext('2d'), canvas.width / 4];
      const at = (cell) => [((cell % 4) + 0.9) * side, (Math.floor(cell / 4) + 0.5) * side];
      return [...Array(16).keys()].filter((cell) => !pen.getImageData(...at(cell), 1, 1).data[3]);
    });
  await open(page, DEAL);
  await expect.poll(gaps).toEqual([4]);
  await cell(page, 7).click();
  await expect.poll(gaps).toEqual([7]);

  await page.setViewportSize(PHONE.viewport);
  const { width } = await board(page).boundingBox();
  await expect(picture).toHaveJSProperty('width', 4 * Math.ceil(width / 4));
  expect(await gaps()).toEqual([7]);
});

test('the mouse slides by hovering only once that is chosen', async ({ page }) => {
  await open(page, DEAL);
  const path = await centres(page, [4, 5, 9, 10]);
  const hover = async () => {
    for (const { x, y } of path) await page.mouse.move(x, y);
  };
  await hover();
  await expectMoves(page, 0);
  await fromMenu(page, 'Options');
  await page.getByLabel('Slide by hovering').check();
  await page.mouse.move(0, 0);
  await page.keyboard.press('Escape');
  await hover();
  await expectMoves(page, 3);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('presses count with no pause between them', async ({ page }) => {
    await open(page, DEAL);
    const points = await centres(page, LAPS);
    await touch(
      page,
      points.flatMap((point) => [['touchStart', point], ['touchEnd']]),
    );
    await expectMoves(page, 20);
  });

  test('a finger traces the gap’s way, round a corner that it cuts too', async ({ page }) => {
    await open(page, DEAL);
    const [start, ...points] = await centres(page, [4, ...LAPS, 11]);
    await touch(page, [['touchStart', start], ...points.map((point) => ['touchMove', point])]);
    await expectMoves(page, 24);
    expect([(await tilesOn(page)).indexOf(0), await page.evaluate(() => scrollY)]).toEqual([11, 0]);
  });
});
