import { expect, test } from './fixtures';
import { open } from './helpers';

// 1 June 2026 is a Monday.
for (const [locale, month, column] of [
  ['fa-IR', 'ژوئن 2026', 3],
  ['en-US', 'June 2026', 2],
  ['ar-EG', 'يونيو 2026', 3],
  ['de-DE', 'Juni 2026', 1],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`in ${locale} the calendar is Gregorian, with Monday in column ${column}`, async ({
      page,
    }) => {
      await page.clock.setFixedTime(new Date('2026-06-15T12:00:00'));
      await open(page, '/stats/');
      await expect(page.getByText(month, { exact: true })).toBeVisible();
      const first = page.getByRole('button').filter({ hasText: /^1$/ });
      await expect(first).toHaveCSS('grid-column-start', String(column));
      const monday = new Date('2026-06-01T12:00:00').toLocaleDateString(locale, {
        weekday: 'narrow',
      });
      await expect(
        first
          .locator('..')
          .locator('small')
          .nth(column - 1),
      ).toHaveText(monday);
    });
  });
}
