import { installGamepad } from '../support/gamepad';
import { expect, test } from './fixtures';
import { board, button, open, result } from './helpers';

function tap(page, name) {
  return page.evaluate(async (one) => {
    for (const pressed of [true, false]) {
      window.pad.set(one, pressed);
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    }
  }, name);
}

async function openWithGamepad(page, address) {
  await page.addInitScript(installGamepad);
  await open(page, address);
  await page.evaluate(() => window.pad.plug(true));
  await page.locator('html[data-gamepad]').waitFor();
}

test('a gamepad alone loses a sprint, reviews it and deals again', async ({ page }) => {
  await openWithGamepad(page, '/tetro/?level=sprint&seed=1');
  await expect(page.getByText('Start on the gamepad')).toBeVisible();
  await tap(page, 'Start');
  while ((await result(page).count()) === 0) await tap(page, 'up');
  // A turn that comes just too late does not dismiss the card.
  await tap(page, 'A');
  await expect(result(page)).toBeVisible();

  const focused = () => page.evaluate(() => document.activeElement.textContent);
  const reach = async (name) => {
    while ((await focused()) !== name) await tap(page, 'right');
    await expect(button(page, name)).toHaveCSS('outline-style', 'solid');
    await tap(page, 'A');
  };
  await reach('Review');
  await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
  await tap(page, 'B');
  await reach('Next round');
  await expect(page.getByText('Rows: 0 of 40')).toBeVisible();
  await expect(board(page)).toBeFocused();
});

test('a gamepad opens a stage from the map', async ({ page }) => {
  await openWithGamepad(page, '/crusho/?level=trail');
  await tap(page, 'A');
  await expect(board(page)).toBeVisible();
});
