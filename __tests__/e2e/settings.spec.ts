import { expect, test } from './fixtures';
import { exportFile, importFile, tallyAndStats } from './data';
import { blankoAnswer, button, expectTally, open, result, winBlanko } from './helpers';
import { sitAt } from './players';

test('export, erase and import give the same tally and stats; a second import changes nothing', async ({
  page,
  alerts,
}) => {
  await winBlanko(page, alerts);
  await open(page, '/');
  await button(page, '(reset)').click();
  await expectTally(page, 5);
  await winBlanko(page, alerts);
  const before = await tallyAndStats(page);
  expect(before).toEqual([
    expect.stringMatching(/Games won: 6[^]*Classic\s+0:\d\d\.\d\d/),
    expect.stringContaining('Rounds played2Won2'),
  ]);

  await open(page, '/settings/');
  await button(page, 'Dark').click();
  await expect(page.getByText('You have not exported')).toBeVisible();
  const file = await exportFile(page);
  await expect(page.getByText('Last export:')).toBeVisible();
  await button(page, 'Erase').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Dark')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Erase').click();
  await button(page, 'Erase everything').click();
  await expect(button(page, 'Light')).toHaveAttribute('aria-pressed', 'true');
  expect(await tallyAndStats(page)).toEqual([
    expect.stringContaining('Games won: 5'),
    expect.stringContaining('A clean slate'),
  ]);

  await open(page, '/settings/');
  await importFile(page, file);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    '2 results',
    '1 setting',
  ]);
  await expect(page.getByText('The count of games won will be 6.')).toBeVisible();
  await button(page, 'Add to my data').click();
  await expect(button(page, 'Dark')).toHaveAttribute('aria-pressed', 'true');
  await importFile(page, file);
  await expect(page.getByText('holds nothing new')).toBeVisible();
  expect(await tallyAndStats(page)).toEqual(before);
});

test('a first win asks the browser to keep its storage, and Settings gives its answer', async ({
  page,
  alerts,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      void (sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1);
    navigator.storage.persisted = async () => 'agrees' in sessionStorage;
  });
  await open(page, '/settings/');
  await expect(page.getByText('After your first win')).toBeVisible();
  await winBlanko(page, alerts);
  await winBlanko(page, alerts);
  await open(page, '/settings/');
  await expect(page.getByText('has not agreed to keep')).toBeVisible();
  expect(await page.evaluate(() => (sessionStorage.agrees = sessionStorage.asked))).toBe('1');
  await page.reload();
  await expect(page.getByText('has agreed to keep')).toBeVisible();
  await expect(page.getByText('seven days')).toHaveCount(0);
});

test('Safari is told of its seven days', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }),
  );
  await open(page, '/settings/');
  await expect(page.getByText('seven days')).toContainText(/install.*export/);
});

test('Erase says so if the browser refuses to delete the photo', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.delete = () => {
      throw new DOMException('refused', 'UnknownError');
    };
  });
  await open(page, '/settings/');
  for (const name of ['Erase', 'Erase everything']) await button(page, name).click();
  await expect(
    page.getByText('This browser refused to delete your photo and history.'),
  ).toBeVisible();
});

test('a file that is no export is refused with the reason', async ({ page }) => {
  await open(page, '/settings/');
  await importFile(page, 'package.json');
  await expect(
    page.getByText('That file is not an Arcado export. Nothing was changed.'),
  ).toBeVisible();
});

test('Dark is there before any script file has run, and System follows the device', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '/settings/');
  const expectHeader = (colour) =>
    expect(page.locator('header')).toHaveCSS('background-color', colour);
  await expectHeader('rgb(238, 238, 238)');
  await button(page, 'System').click();
  await expectHeader('rgb(36, 34, 42)');
  await page.emulateMedia({ colorScheme: 'light' });
  await expectHeader('rgb(238, 238, 238)');
  await button(page, 'Dark').click();
  await page.route('**/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.reload();
  await expectHeader('rgb(36, 34, 42)');
});

test('results can stay in the page, and sounds play only once turned on', async ({
  page,
  alerts,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.notes++;
  });
  await winBlanko(page, alerts);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await open(page, '/settings/');
  await button(page, 'In the page').click();
  await button(page.getByRole('group', { name: 'Sound' }), 'On').click();
  await open(page, '/blanko/?seed=1');
  await page.getByRole('textbox').first().pressSequentially(blankoAnswer(1));
  await expect(result(page)).toContainText('Correct! “larger frogs”');
  await expect(page).not.toHaveURL(/seed/);
  expect(alerts).toHaveLength(1);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
});

test('a result that no alert announces is in view at any window size', async ({ page }) => {
  await open(page, '/settings/');
  await button(page, 'In the page').click();
  await (await sitAt(page, 'slido classic')).rest();
  for (const width of [360, 600, 800, 1000, 1366]) {
    for (const height of [360, 500, 650, 720, 770, 870]) {
      await page.setViewportSize({ width, height });
      await expect(page.getByText(/^Correct!/), `${width}×${height}`).toBeInViewport({
        ratio: 0.9,
      });
    }
  }
});
