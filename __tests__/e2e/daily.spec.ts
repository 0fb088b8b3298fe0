import { dailySeed } from '@/lib/engine/daily';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { slido } from '@/lib/games/slido/rules';
import { expect, test } from './fixtures';
import { blankoAnswer, button, expectTally, goTo, open, press, tilesOn } from './helpers';

const slidoOn = (day) => slido.deal({ seed: dailySeed('slido', day), size: 4 }).tiles;
const answerOn = (day) => blankoAnswer(dailySeed('blanko', day), blankoPhrasebook);
const blankoDaily = (page) => page.getByRole('link', { name: /Blanko Daily/ });

async function winDaily(page, day) {
  await expect(page.getByRole('textbox')).toHaveCount(5);
  await page.getByRole('textbox').first().pressSequentially(answerOn(day));
  await expect(page).toHaveURL(/\?level=phrasebook$/);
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
    await expect(blankoDaily(page)).toHaveText('Blanko Daily · streak 1');

    await blankoDaily(page).click();
    await winDaily(page, '2026-03-29');
    await button(page, 'Daily').click();
    await expect(page.getByText(/already won/)).toBeVisible();
    await winDaily(page, '2026-03-29');
    await goTo(page, 'Home');
    await expectTally(page, 7);
    await expect(blankoDaily(page)).toHaveText('Blanko Daily, won today · streak 2');

    await page.clock.setFixedTime('2026-03-29T23:30:00Z');
    await open(page, '/stats/');
    await expect(blankoDaily(page)).toHaveText('Blanko Daily · streak 2');
    await page.clock.setFixedTime('2026-03-30T23:30:00Z');
    await page.reload();
    await expect(page.getByText('2 rounds played')).toBeVisible();
    await expect(blankoDaily(page)).toHaveText('Blanko Daily');
  });

  test('coming back to a daily resumes it, and the next day offers to', async ({ page }) => {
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
    await button(page, 'Resume').click();
    expect(await tilesOn(page)).toEqual(played);
  });
});

test('Tetro’s daily is a marathon, and Crusho’s an 8×8 challenge', async ({ page }) => {
  await open(page, '/tetro/?daily');
  await expect(page.getByRole('gridcell')).toHaveCount(200);
  await open(page, '/crusho/?daily&size=4');
  await expect(page.getByText('Moves left: 20')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(64);
});
