// Real touch sequences, at the pace of real fingers.
import { setTimeout as delay } from 'node:timers/promises';
import { blankoGauntlet } from '@/lib/games/blanko/gauntletRules';
import { keysToWin } from '../support/gauntlet';
import { expect, test } from './fixtures';
import { board, button, cell, centreOf, labels, open, PHONE } from './helpers';
import { sitAt } from './players';

test.use(PHONE);

async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  return {
    /** The events carry their own times, so a busy machine does not slow the stroke. */
    async stroke({ x, y }, across, down, ms) {
      const start = Date.now() - ms;
      await touch('touchStart', [{ x, y }], start / 1000);
      for (const part of [0.2, 0.4, 0.6, 0.8, 1])
        await touch(
          'touchMove',
          [{ x: x + across * part, y: y + down * part }],
          (start + ms * part) / 1000,
        );
      await touch('touchEnd', [], (start + ms) / 1000);
    },
    async tap(point, at = Date.now()) {
      await touch('touchStart', [point], at / 1000);
      await touch('touchEnd', [], (at + 30) / 1000);
    },
    async tapWhileHolding(held, point) {
      const thumb = { ...held, id: 1 };
      await touch('touchStart', [thumb]);
      await touch('touchStart', [thumb, { ...point, id: 2 }]);
      await touch('touchEnd', [{ ...point, id: 2 }]);
      await touch('touchEnd', []);
    },
    /** The second tap comes 150 ms after the first by its time stamp, and once the page has changed. */
    async doubleTap(point, between) {
      const first = Date.now();
      await this.tap(point, first);
      await between();
      await this.tap(point, first + 150);
    },
  };
}

const count = async (page, name) => (await labels(page)).filter((label) => label === name).length;

for (const [address, name, outcome] of [
  ['/tetro/?level=sprint&seed=1', 'Pause', 'Paused'],
  ['/tetro/?seed=1', 'Pause', 'Paused'],
  ['/crusho/?seed=1', 'Menu', 'How to play'],
  ['/slido/?level=speed&seed=1', 'Menu', 'How to play'],
]) {
  test(`at ${address}, a tap just after a flick acts`, async ({ page }) => {
    await open(page, address);
    if (name === 'Pause') await board(page).tap();
    const [finger, from, target] = [
      await fingerOn(page),
      await centreOf(cell(page, 5)),
      await centreOf(button(page, name)),
    ];
    await finger.stroke(from, 0, 200, 60);
    await delay(200);
    await finger.tap(target);
    await expect(page.getByText(outcome)).toBeVisible();
  });
}

test('a running sprint takes a flick anywhere on the table, and the page stays still', async ({
  page,
}) => {
  await open(page, '/tetro/?level=sprint&seed=1');
  await board(page).tap();
  const finger = await fingerOn(page);
  await finger.stroke({ x: 3, y: 300 }, 0, 120, 60);
  await expect.poll(() => count(page, 'locked')).toBe(4);
  await finger.stroke({ x: 356, y: 500 }, 0, -150, 60);
  await expect(page.getByRole('group', { name: 'Held' }).getByRole('img')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a second thumb pauses, and no tap near Reset ends a running round', async ({ page }) => {
  await open(page, '/tetro/?level=survival&seed=1');
  const [finger, reset] = [await fingerOn(page), await centreOf(button(page, 'Reset'))];
  await board(page).tap();
  await button(page, 'Drop').tap();
  await finger.tap(reset);
  await finger.tapWhileHolding(
    await centreOf(button(page, 'Left')),
    await centreOf(button(page, 'Pause')),
  );
  await expect(page.getByText('Paused')).toBeVisible();
  expect(await count(page, 'locked')).toBe(4);
});

test('a double tap on Next round leaves the new deal unplayed', async ({ page }) => {
  await (await sitAt(page, 'slido speed')).rest();
  // A new card ignores fingers for a moment.
  await button(page, 'Next round').tap({ trial: true });
  const point = await centreOf(button(page, 'Next round'));
  await page.getByRole('main').evaluate((main) => {
    window.presses = 0;
    main.addEventListener('pointerdown', () => window.presses++);
  });
  const finger = await fingerOn(page);
  await finger.doubleTap(point, () => expect(button(page, 'Next round')).toHaveCount(0));
  await expect(page.getByText('Time: 0:00.0')).toBeVisible();
  // What lies under the button depends on the window, so the presses are counted.
  expect(await page.evaluate(() => window.presses)).toBe(1);
  await finger.tap(point, Date.now() + 500);
  await expect.poll(() => page.evaluate(() => window.presses)).toBe(2);
});

test('a double tap on a right Guess leaves its points on show', async ({ page }) => {
  await open(page, '/blanko/?level=gauntlet&seed=1');
  for (const key of keysToWin(blankoGauntlet.deal({ seed: 1 }).questions[0]).slice(0, -1))
    await page.keyboard.press(key);
  await button(page, 'Guess').tap();
  await button(page, 'Guess').tap();
  await expect(page.locator('[data-part="status"]')).toContainText('3 points');
});
