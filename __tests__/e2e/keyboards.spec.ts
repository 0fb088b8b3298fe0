import { expect, test } from './fixtures';
import { board, button, labels, open, PHONE, press, stopClock } from './helpers';
import { ROUTES } from './routes';

/** Playwright's keyboard is American. This presses a key as any layout names it. */
async function pressAs(page, key, code, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await devtools.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}
const CTRL = 2;

test('a Russian keyboard turns, holds and pauses as an English one does', async ({ page }) => {
  await stopClock(page);
  async function play(keys) {
    await open(page, '/tetro/?level=marathon&seed=1');
    await press(page, ['start', 'down', 'down']);
    const seen = [];
    for (const [at, code] of ['KeyX', 'KeyC', 'KeyP'].entries()) {
      await pressAs(page, keys[at], code);
      seen.push(`${await labels(page)} ${await page.getByText('Paused').count()}`);
    }
    return seen;
  }
  const russian = await play('чсз');
  expect(russian).toEqual(await play('xcp'));
  expect(new Set(russian).size).toBe(3);
});

test('Ctrl+я and AZERTY’s Ctrl+Z undo', async ({ page }) => {
  await open(page, '/slido/?tiles=1,2,3,4,0,6,7,5,8');
  await press(page, ['down', 'left']);
  await pressAs(page, 'я', 'KeyZ', CTRL);
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await pressAs(page, 'z', 'KeyW', CTRL);
  await expect(page.getByText('Moves: 0')).toBeVisible();
});

test('Turkish İ fills one blank, with i', async ({ page }) => {
  await open(page, '/blanko/?seed=1');
  const blanks = page.getByRole('textbox');
  await blanks.first().focus();
  await page.keyboard.insertText('İ');
  expect(await blanks.evaluateAll((all) => all.map(({ value }) => value))).toEqual(['i', '', '']);
});

test('Home, End, Page Up and Page Down move Crusho’s cursor as in any grid', async ({ page }) => {
  await open(page, '/crusho/');
  await press(page, ['down', 'down', 'right']);
  for (const [key, name] of [
    ['End', 'h3'],
    ['PageDown', 'h8'],
    ['Home', 'a8'],
    ['PageUp', 'a1'],
    ['Control+End', 'h8'],
    ['Control+Home', 'a1'],
  ]) {
    await page.keyboard.press(key);
    const id = await board(page).getAttribute('aria-activedescendant');
    await expect(page.locator(`[id="${id}"]`)).toHaveAccessibleName(new RegExp(`^${name} `));
  }
});

test.describe(() => {
  test.use(PHONE);

  test('no field has text under 16px, which an iPhone would zoom in on', async ({ page }) => {
    const sizes = [];
    async function measure() {
      const fields = page.locator('select, textarea, input:is([type="text"], :not([type]))');
      sizes.push(
        ...(await fields.evaluateAll((all) =>
          all.map((field) => parseFloat(getComputedStyle(field).fontSize)),
        )),
      );
    }
    for (const route of ROUTES) await open(page, route).then(measure);
    for (const [route, item] of [
      ['/crusho/', 'Share'],
      ['/slido/', 'Enter a position'],
    ]) {
      await open(page, route);
      await button(page, 'Menu').click();
      await button(page, item).click();
      await measure();
    }
    expect(sizes.length).toBeGreaterThan(5);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });
});
