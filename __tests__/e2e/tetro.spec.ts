import { playClassicTetro } from '../support/bots';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  expectTally,
  fromMenu,
  goTo,
  holdRoundClock,
  labels,
  open,
  PHONE,
  press,
  stopClock,
  swipe,
} from './helpers';

/** The falling piece's top left cell, as ten times its row plus its column. */
const expectPieceAt = (page, index) =>
  expect.poll(async () => (await labels(page)).indexOf('falling')).toBe(index);

test('five green rows win, and the game waits again', async ({ page, alerts }) => {
  await open(page, '/tetro/?seed=1');
  await page.evaluate(holdRoundClock);
  const actions = playClassicTetro(1);
  await press(page, actions.slice(0, -1));
  await expect(cell(page, 119)).toHaveAccessibleName('full');
  await expect(cell(page, 119)).toHaveCSS('background-color', 'rgb(0, 255, 0)');
  await expect(page.getByText(/Rows: [34] of 5/)).toBeVisible();
  await press(page, ['drop']);
  await expect.poll(() => alerts).toEqual(['Congrats!']);
  await expect(page.getByText('Click the board to start')).toBeVisible();
  expect(new Set(await labels(page))).toEqual(new Set(['empty']));
  await goTo(page, 'Home');
  await expectTally(page, 6);
});

test('a stack over the line fails', async ({ page, alerts }) => {
  await open(page, '/tetro/');
  await press(page, ['start', ...Array(9).fill('drop')]);
  await expect.poll(() => alerts).toEqual(['Failed']);
  await goTo(page, 'Home');
  await expectTally(page, 5);
});

test.describe('with the clock in hand', () => {
  test.beforeEach(async ({ page }) => {
    await stopClock(page);
    await open(page, '/tetro/?seed=1');
    await page.clock.runFor(3000);
    await expectPieceAt(page, -1);
    await board(page).click({ clickCount: 5 });
    await expectPieceAt(page, 0);
  });

  test('one cell falls each second, and steering does not delay it', async ({ page }) => {
    await page.clock.runFor(900);
    await press(page, ['right']);
    await page.clock.runFor(99);
    await expectPieceAt(page, 1);
    await page.clock.runFor(1);
    await expectPieceAt(page, 11);
    await page.clock.runFor(2000);
    await expectPieceAt(page, 31);
  });

  test('Escape, a dialog and leaving the window pause it; Reset waits for a click', async ({
    page,
  }) => {
    for (const interrupt of [
      () => page.keyboard.press('Escape'),
      () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
      () => fromMenu(page, 'Close'),
    ]) {
      await interrupt();
      await expect(page.getByText('Paused')).toBeVisible();
      await page.clock.runFor(5000);
      await expectPieceAt(page, 0);
      await button(page, 'Continue').click();
    }
    await button(page, 'Reset').click();
    await page.clock.runFor(3000);
    await expectPieceAt(page, -1);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swipes steer and drop', async ({ page }) => {
    await stopClock(page);
    await open(page, '/tetro/?seed=1');
    await board(page).tap();
    await swipe(page, cell(page, 42), 90, 0);
    await expectPieceAt(page, 3);
    await swipe(page, cell(page, 2), 35, 150);
    await expect(cell(page, 113)).toHaveAccessibleName('locked');
  });

  test('the buttons win it', async ({ page, alerts }) => {
    await open(page, '/tetro/?seed=2');
    await page.evaluate(holdRoundClock);
    const names = { start: 'Start', right: 'Right', drop: 'Drop' };
    for (const action of playClassicTetro(2)) await button(page, names[action]).tap();
    await expect.poll(() => alerts).toEqual(['Congrats!']);
  });
});
