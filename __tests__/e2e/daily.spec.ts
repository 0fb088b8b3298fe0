import { dailySeed } from '@/lib/engine/daily';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { slido } from '@/lib/games/slido/classic';
import { expect, test } from './fixtures';
import {
  blankoAnswer,
  button,
  dealt,
  expectTally,
  goTo,
  open,
  press,
  result,
  stopClock,
  tilesOn,
} from './helpers';

const slidoOn = (day) => slido.deal({ seed: dailySeed('slido', day), size: 4 }).tiles;
const answerOn = (day) => blankoAnswer(dailySeed('blanko', day), blankoPhrasebook);
const streak = (page) => page.getByRole('region', { name: 'Today' }).getByText('Streak:');

async function winDaily(page, day) {
  await expect(page.getByRole('textbox')).toHaveCount(5);
  await page.getByRole('textbox').first().pressSequentially(answerOn(day));
  await expect(result(page).getByRole('heading')).toHaveText('You won');
}

for (const [timezoneId, moment, day] of [
  ['Pacific/Auckland', '2026-06-01T13:00:00Z', '2026-06-02'],
  ['America/Los_Angeles', '2026-06-01T13:00:00Z', '2026-06-01'],
  ['America/Los_Angeles', '2026-06-02T13:00:00Z', '2026-06-02'],
  // Half past midnight after the clocks went forward, and late on the day that they went back.
  ['Europe/London', '2026-03-29T23:30:00Z', '2026-03-30'],
  ['Europe/London', '2026-10-25T23:30:00Z', '2026-10-25'],
]) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`${moment} in ${timezoneId} gets the deal of ${day}`, async ({ page }) => {
      await page.clock.setFixedTime(moment);
      await open(page, '/slido?daily');
      expect(await tilesOn(page)).toEqual(slidoOn(day));
    });
  });
}

test.describe(() => {
  test.use({ timezoneId: 'Europe/London' });

  test('a daily counts once, for the day on which it began, and streaks cross a clock change', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2026-03-28T23:59:00Z');
    await open(page, '/blanko/?daily');
    await page.clock.setFixedTime('2026-03-29T00:01:00Z');
    await winDaily(page, '2026-03-28');
    await goTo(page, 'Home');
    await expect(streak(page)).toHaveText('Streak: 1');

    await open(page, '/blanko/?daily');
    await winDaily(page, '2026-03-29');
    await page.reload();
    await expect(result(page)).toContainText('streak: 2 days');
    await button(page, 'Try again').click();
    await expect(page.getByText(/already won/)).toBeVisible();
    await winDaily(page, '2026-03-29');
    await expect(result(page)).toContainText('No record: played again');
    await goTo(page, 'Home');
    await expectTally(page, 7);
    await expect(streak(page)).toHaveText('Streak: 2');

    await page.clock.setFixedTime('2026-03-29T23:30:00Z');
    await open(page, '/stats/');
    await expect(page.getByRole('definition')).toHaveText(['3', '2', '2 days', '2 days']);
    await page.clock.setFixedTime('2026-03-30T23:30:00Z');
    await page.reload();
    await expect(page.getByRole('definition')).toHaveText(['3', '2', '0 days', '2 days']);
  });

  test('a daily’s clock goes on through a reload: 8 s and then 2 s make 10 s', async ({ page }) => {
    await stopClock(page);
    await open(page, '/blanko/?daily');
    await page.clock.runFor(8000);
    await page.reload();
    await dealt(page);
    await page.clock.runFor(2000);
    await page.getByRole('textbox').first().pressSequentially(answerOn('2026-06-01'));
    await page.clock.resume();
    await expect(result(page)).toContainText('0:10.00');
  });

  test('coming back to a daily resumes it, and on the next day the history does', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2026-06-01T12:00:00Z');
    await open(page, '/slido/?daily');
    await press(page, ['up', 'left', 'down']);
    const played = await tilesOn(page);
    await open(page, '/slido/?size=4');
    await expect(button(page, 'Resume')).toHaveCount(0);
    await press(page, ['up', 'down']);
    await open(page, '/slido/?daily');
    expect(await tilesOn(page)).toEqual(played);

    await page.clock.setFixedTime('2026-06-02T12:00:00Z');
    await open(page, '/slido/?daily');
    expect(await tilesOn(page)).toEqual(slidoOn('2026-06-02'));
    await open(page, '/stats/');
    await page.getByRole('link', { name: /daily Resume/ }).click();
    await expect.poll(() => tilesOn(page)).toEqual(played);
  });
});

test('Tetro’s daily is a marathon, and Crusho’s an 8×8 challenge', async ({ page }) => {
  await open(page, '/tetro/?daily');
  await expect(page.getByRole('gridcell')).toHaveCount(200);
  await open(page, '/crusho/?daily&size=4');
  await expect(page.getByText('Moves left: 20')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
});
