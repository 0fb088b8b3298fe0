// Losing one of the browser's two stores, and finding one's way through the history.
import { blankoClassic } from '@/lib/games/blanko/classic';
import { importFacts } from './data';
import { expect, test } from './fixtures';
import { button, expectTally, goTo, open, PHONE, result, winBlanko } from './helpers';
import { sitAt } from './players';

async function importWins(page, count) {
  const facts = Array.from({ length: count }, (_, index) => ({
    ...{ kind: 'round', id: `r${index}`, game: 'blanko', level: 'classic', outcome: 'won' },
    ...{ score: 900 + index, played: true, at: Date.parse('2026-05-20T12:00') + index },
  }));
  await importFacts(page, facts);
}

const totals = (page) => page.getByRole('definition');

test('with IndexedDB refusing or deleted, the stats give all 402 wins and say what is missing', async ({
  page,
  context,
}) => {
  await importWins(page, 402);
  const refused = await context.newPage();
  await refused.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await open(refused, '/stats/');
  await expect(totals(refused)).toHaveText(['402+', '402', '0 days', '0 days']);
  await expect(refused.getByText('Your older rounds cannot be read just now')).toBeVisible();

  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('arcado-3').onsuccess = done)),
  );
  await open(page, '/stats/');
  await expect(totals(page)).toHaveText(['402+', '402', '0 days', '0 days']);
  await expect(page.getByText('The rounds of 350 wins are not in this browser')).toBeVisible();
  await goTo(page, 'Home');
  await expectTally(page, 407);
});

test('with localStorage cleared, the count starts again and the history and record stay', async ({
  page,
  alerts,
}) => {
  await winBlanko(page, alerts);
  await open(page, '/stats/');
  await page.evaluate(() => localStorage.clear());
  await open(page, '/');
  await expect(page.getByRole('link', { name: /^Classic 0:\d\d\.\d\d$/ })).toBeVisible();
  await expectTally(page, 5);
  await open(page, '/stats/');
  await expect(page.getByRole('link', { name: /Won in .*, a record/ }).first()).toBeVisible();
});

test('Erase in one tab deals afresh in another, and nothing comes back', async ({
  page,
  context,
}) => {
  await (await sitAt(page, 'crusho endless')).some();
  await expect(page.getByText('Best: 0')).toHaveCount(0);
  const other = await context.newPage();
  await open(other, '/settings/');
  for (const name of ['Erase', 'Erase everything']) await button(other, name).click();
  await expect(page.getByText('Score: 0')).toBeVisible();
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect(page.getByText('A clean slate')).toBeVisible();
});

test('Details hides the next Blanko deal while its clock is stopped', async ({ page, alerts }) => {
  await winBlanko(page, alerts);
  const phrase = page.locator('[aria-label="Phrase"]');
  await expect(phrase).toBeVisible();
  const clue = page.locator('#clue');
  const nextClue = await clue.innerText();
  await button(page, 'Details').click();
  await expect(clue).toHaveText(blankoClassic.deal({ seed: 1 }).clue);
  await expect(page.getByText(nextClue)).toHaveCount(0);
  await button(page, 'Close result').click();
  await expect(clue).toHaveText(nextClue);
});

test.describe(() => {
  test.use({ ...PHONE, locale: 'en-GB' });

  test('the calendar lists a day’s rounds, and Back from one returns to the same place', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2026-06-01T12:00');
    await importWins(page, 30);
    await open(page, '/stats/');
    const calendar = page.getByRole('region', { name: 'Calendar' });
    await button(calendar, 'Month before').click();
    await calendar.getByRole('button', { name: /^20 May 2026: 30 rounds/ }).click();
    await button(calendar, 'Show more').click();
    const round = calendar
      .getByRole('list', { name: 'Rounds of 20 May 2026' })
      .getByRole('link')
      .nth(20);
    await round.scrollIntoViewIfNeeded();
    const place = await round.boundingBox();
    await round.click();
    await expect(result(page)).toContainText('0:00.90');
    await page.goBack();
    await expect.poll(() => round.boundingBox()).toEqual(place);
  });
});
