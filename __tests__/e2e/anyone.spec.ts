import { stillness } from './devices';
import { expectAccessible } from './axe';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  dealt,
  fromMenu,
  goTo,
  holdRoundClock,
  open,
  overflowOf,
  PHONE,
  press,
  result,
  winBlanko,
} from './helpers';
import { sitAt } from './players';
import { LEVEL_ROUTES, ROUTES } from './routes';
import { sample } from './sample';

async function expectAccessibleDialog(page, opener) {
  await opener();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

for (const [turn, theme] of ['light', 'dark'].entries()) {
  test.describe(`axe finds nothing in the ${theme} theme`, () => {
    test.beforeEach(({ page }) =>
      page.addInitScript((name) => {
        localStorage.setItem(
          'arcado:setting:theme',
          JSON.stringify({ v: 1, data: { theme: name } }),
        );
        Object.defineProperty(navigator, 'clipboard', { value: undefined });
      }, theme),
    );

    test('on its pages, and in their help', async ({ page }) => {
      test.slow();
      for (const route of sample([...ROUTES, '/404.html', '/slido/?tiles=867254301'], 2, turn)) {
        await open(page, route);
        await expectAccessible(page);
        if (LEVEL_ROUTES.includes(route))
          await expectAccessibleDialog(page, () => fromMenu(page, 'How to play'));
      }
    });

    test('in the other dialogs', async ({ page }) => {
      await open(page, '/slido/');
      await expectAccessibleDialog(page, () => button(page, 'Menu').click());
      await expectAccessibleDialog(page, () =>
        page.getByRole('button', { name: /^Level:/ }).click(),
      );
      for (const name of ['How to play', 'Options', 'Enter a position', 'Share'])
        await expectAccessibleDialog(page, () => fromMenu(page, name));
      await open(page, '/tetro/?level=sprint');
      await expectAccessibleDialog(page, () => fromMenu(page, 'Handling'));
      await open(page, '/settings/');
      await expectAccessibleDialog(page, () => button(page, 'Erase').click());
      await expectAccessibleDialog(page, () =>
        page.locator('input[type="file"]').setInputFiles('__tests__/fixtures/export-v1.json'),
      );
    });

    test('after some play', async ({ page, alerts }) => {
      await winBlanko(page, alerts);
      await expectAccessible(page);
      await button(page, 'Details').click();
      await expectAccessible(page);
      await button(page, 'Review').click();
      await expectAccessible(page);
      await open(page, '/blanko/?seed=2');
      await page.getByRole('textbox').first().pressSequentially('qqq');
      await expectAccessible(page);
      await page.evaluate(() => localStorage.setItem('arcado:result:x', '{'));
      for (const route of ['/blanko/', '/', '/stats/']) {
        await open(page, route);
        await expectAccessible(page);
      }
    });
  });
}

test('on every route, Tab shows where it is, clear of the header, and stops once on a board', async ({
  page,
}) => {
  test.slow();
  // Also what 200% zoom leaves of a 1280×720 window.
  await page.setViewportSize({ width: 640, height: 360 });
  for (const route of ROUTES) {
    await open(page, route);
    expect(await overflowOf(page)).toBe(0);
    await page.getByRole('link', { name: 'Settings' }).focus();
    const stops = [];
    while (!stops.at(-1)?.inHeader) {
      await page.keyboard.press('Shift+Tab');
      stops.push(
        await page.locator(':focus').evaluate((focused) => {
          const { top, height } = focused.getBoundingClientRect();
          const outlined = getComputedStyle(focused).outlineStyle !== 'none';
          return {
            html: focused.outerHTML.slice(0, 90),
            inHeader: !!focused.closest('header'),
            seen: outlined && top + height / 2 > 80,
          };
        }),
      );
    }
    expect(
      stops.slice(0, -1).filter(({ seen }) => !seen),
      route,
    ).toEqual([]);
    expect(stops.filter(({ html }) => html.includes('role="grid')).length).toBe(
      await board(page).count(),
    );
  }
});

test('the focus goes to the board when its button is disabled or goes away', async ({ page }) => {
  await open(page, '/slido/?seed=1');
  await press(page, ['up', 'down']);
  await page.reload();
  for (const name of ['Resume', 'Solve', 'Reset']) {
    await button(page, name).press('Enter');
    await expect(board(page)).toBeFocused();
  }
});

test('the result card works by keys alone', async ({ page }) => {
  await (await sitAt(page, 'tetro sprint')).rest();
  await expect(result(page)).toBeFocused();
  for (const name of ['Next round', 'Try again', 'Review']) {
    await page.keyboard.press('Tab');
    await expect(button(page, name)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await button(page, 'Close replay').press('Enter');
  await expect(result(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(board(page)).toBeFocused();
  await button(page, 'Details').press('Enter');
  await button(page, 'Next round').press('Enter');
  await expect(board(page)).toBeFocused();
  await expect(page.getByText('Rows: 0 of 40')).toBeVisible();
});

test('under forced colours, each mark on a board still shows', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  async function expectToShow(locator, mark) {
    const before = await locator.screenshot();
    await mark();
    await expect.poll(async () => before.equals(await locator.screenshot())).toBe(false);
  }

  await open(page, '/blanko/?seed=1');
  await page.keyboard.type('qq');
  await expectToShow(page.getByRole('textbox').first(), () => page.keyboard.type('q'));

  await open(page, '/slido/?seed=1');
  await page.waitForLoadState('networkidle');
  await expectToShow(board(page), () => button(page, 'Hint').click());

  await open(page, '/crusho/?seed=1');
  await page.waitForLoadState('networkidle');
  await expectToShow(cell(page, 18), () => page.getByLabel('Candy').fill('c3'));
  await expectToShow(board(page), () => button(page, 'Show Move').click());

  await open(page, '/make/#game=tetro');
  await expectToShow(cell(page, 50), () => cell(page, 50).click());
  await expectToShow(button(page, 'T block'), () => button(page, 'T block').click());

  await open(page, '/tetro/?seed=1');
  await page.evaluate(holdRoundClock);
  await press(page, ['start']);
  // The floor under the piece shows its ghost, and then the piece itself.
  await expectToShow(cell(page, 113), () => press(page, ['right', 'right', 'right']));
  await expectToShow(cell(page, 113), () => press(page, ['drop']));
});

test('Tetro announces nothing while a piece is steered and dropped', async ({ page }) => {
  await open(page, '/tetro/?level=marathon&seed=1');
  await press(page, ['start']);
  const spoken = () => page.locator('[aria-live], [role="status"]').allTextContents();
  const before = await spoken();
  await press(page, ['left', 'turn', 'down', 'drop']);
  expect(await spoken()).toEqual(before);
});

test.describe(() => {
  test.use({ expectedError: /getRandomValues/ });
  test('a screen that throws leaves the frame and a way to go on', async ({ page }) => {
    await open(page, '/');
    await page.evaluate(() => (crypto.getRandomValues = undefined));

    await goTo(page, 'Slido');
    await expect(page.getByRole('main')).toContainText('Something went wrong');
    await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
    await button(page, 'Try again').click();
    await expect(board(page)).toBeVisible();
  });
});

test('no timer, frame or animation runs while a page is idle or paused', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.fired = 0;
    // Asking for the service worker is the last thing that a page does as it starts.
    navigator.serviceWorker.register = () => new Promise(() => (window.started = true));
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const real = window[name];
      window[name] = (callback, ...rest) =>
        real((...args) => (window.fired++, callback(...args)), ...rest);
    }
  });
  for (const route of ROUTES) {
    await page.goto(route);
    await dealt(page);
    await expect.poll(() => page.evaluate(() => window.started)).toBe(true);
    if (route.startsWith('/tetro')) await press(page, ['start', 'left', 'p']);
    // A running clock's face comes to rest after two minutes with no move.
    await page.clock.fastForward(130_000);
    await page.clock.runFor(1000);
    await stillness(page);
    await page.evaluate(() => (window.fired = 0));
    await page.clock.runFor(60_000);
    expect(await page.evaluate(() => window.fired + document.getAnimations().length), route).toBe(
      0,
    );
  }
});

const WINDOWS = {
  wide: { viewport: { width: 1800, height: 800 } },
  short: { viewport: { width: 600, height: 500 } },
  phone: PHONE,
};

for (const [turn, [name, use]] of Object.entries(WINDOWS).entries()) {
  test.describe(() => {
    test.use(use);
    test(`nothing jumps as a page loads in a ${name} window`, async ({ page }) => {
      for (const route of sample(ROUTES, 3, turn)) {
        await page.goto(route, { waitUntil: 'networkidle' });
        const shift = await page.evaluate(() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: 'layout-shift', buffered: true });
          return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
        });
        expect(shift, route).toBeLessThan(0.01);
      }
    });
  });
}
