import { expect, test } from './fixtures';
import { button, expectTally, goTo, open, winBlanko } from './helpers';

test('a win counts once through Back and a reload, until a reset', async ({ page, alerts }) => {
  await open(page, '/');
  await expectTally(page, 5);
  await winBlanko(page, alerts);
  await page.reload();
  await page.goBack();
  await expectTally(page, 6);
  await page.reload();
  await expectTally(page, 6);
  await page.route('**/score.json', (route) => route.fulfill({ json: { score: 12 } }));
  await button(page, '(reset)').click();
  await expectTally(page, 12);
});

test('a link followed just before the next deal still arrives', async ({ page }) => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  await page.route(/\.txt/, (route) => answered.then(() => route.continue()));
  await open(page, '/blanko/?seed=1');
  await goTo(page, 'Home');
  await button(page, 'Reset').click();
  answer();
  await expectTally(page, 5);
});

test('no other number shows before the stored one', async ({ page, alerts }) => {
  await winBlanko(page, alerts);
  await page.addInitScript(() => {
    window.shown = new Set();
    new MutationObserver(() => {
      const count = document.querySelector('main')?.textContent.match(/Games won: (\d+)/)?.[1];
      if (count) window.shown.add(count);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await open(page, '/');
  await expectTally(page, 6);
  expect(await page.evaluate(() => [...window.shown])).toEqual(['6']);
});

test('wins in two tabs show in both without a reload', async ({ page, context, alerts }) => {
  const other = await context.newPage();
  await winBlanko(page, alerts);
  await goTo(page, 'Home');
  await expectTally(page, 6);
  await winBlanko(other, alerts);
  await goTo(other, 'Home');
  await expectTally(other, 7);
  await expectTally(page, 7);
});

test('with storage blocked, wins count in memory under one notice', async ({ page, alerts }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await winBlanko(page, alerts);
  await goTo(page, 'Home');
  await expectTally(page, 6);
  await expect(page.getByText('not being saved')).toHaveCount(1);
  await button(page, 'Dismiss').click();
  await expect(page.getByText('not being saved')).toHaveCount(0);
});

test('with IndexedDB blocked, games, the tally and the stats go on under one notice', async ({
  page,
  alerts,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await winBlanko(page, alerts);
  await open(page, '/');
  await expectTally(page, 6);
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect(page.getByText('database cannot be used just now')).toHaveCount(1);
  await page.getByRole('list', { name: 'Recent rounds' }).getByRole('link').click();
  await expect(button(page, 'Review')).toBeVisible();
});

test.describe(() => {
  test.use({ expectedError: /ERR_FAILED/ });
  test('a failed fetch gives the bundled score and a note', async ({ page }) => {
    await page.route('**/score.json', (route) => route.abort());
    await open(page, '/');
    await expectTally(page, 5);
    await expect(page.getByText('The starting score could not be fetched')).toBeVisible();
  });
});
