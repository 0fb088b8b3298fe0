import { dailyDeal } from '@/lib/engine/daily';
import { blankoGauntlet } from '@/lib/games/blanko/gauntletRules';
import { BLANKO } from '@/lib/games/blanko/manifest';
import { CRUSHO } from '@/lib/games/crusho/manifest';
import { crushoTrail } from '@/lib/games/crusho/trail/game';
import { SLIDO } from '@/lib/games/slido/manifest';
import { slido } from '@/lib/games/slido/rules';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { keysToWin } from '../support/gauntlet';
import { expect, test } from './fixtures';
import { board, dealt, expectTally, goTo, open, press, result, sharedBy } from './helpers';
import { swap } from './players/classic';

test.use({ timezoneId: 'Europe/London', locale: 'en-GB', reducedMotion: 'reduce' });

const today = (page) => page.getByRole('region', { name: 'Today' });
const link = (within, name) => within.getByRole('link', { name });

async function winGauntlet(page, day) {
  await expect(page.getByText('Phrase: 1 of 5')).toBeVisible();
  await dealt(page);
  const { puzzles } = blankoGauntlet.deal(dailyDeal(BLANKO, blankoGauntlet, day));
  for (const key of puzzles.flatMap(keysToWin)) await page.keyboard.press(key);
  await expect(result(page).getByRole('heading')).toHaveText('You won');
}

test('each of Today’s four leads to the next, and all go into one message', async ({ page }) => {
  const day = '2026-06-01';
  await page.clock.install({ time: `${day}T11:00:00Z` });
  await open(page, '/');
  await link(today(page), 'Blanko').click();
  await winGauntlet(page, day);

  await link(page, 'Next daily: Slido').click();
  await expect(page.getByRole('gridcell', { name: 'Tile 15' })).toBeVisible();
  await press(page, new BeamSolver(4).solve(slido.deal(dailyDeal(SLIDO, slido, day, 4)).tiles));

  await link(page, 'Next daily: Tetro').click();
  await expect(page.getByText('Rows: 0 of 40')).toBeVisible();
  await dealt(page);
  await press(page, ['start', ...Array(30).fill('drop')]);

  await link(page, 'Next daily: Crusho').click();
  await expect(board(page)).toHaveAccessibleName('Crusho board');
  for (const action of crushoTrail.winningLine(dailyDeal(CRUSHO, crushoTrail, day)))
    if (typeof action !== 'string') await swap(page, action);

  await link(page, 'All done: see Today').click();
  await expect(today(page)).toContainText(/All done. Next in 1[12] h/);
  await expectTally(page, 8);
  expect(await sharedBy(page, 'Share today')).toMatch(
    /^Arcado, 1 Jun\w* 2026\n★★★ Blanko, 15 points\n★★★ Slido, \d+ moves\n☆☆☆ Tetro, not won\n★★★ Crusho, \d+ moves\nStreak: 1 day\nhttp/,
  );
});

test('a week of Today, with a missed day, a day from the calendar and a midnight', async ({
  page,
}) => {
  async function playOn(date, streak) {
    await page.clock.setSystemTime(`2026-06-0${date}T11:00:00Z`);
    await open(page, '/');
    await link(today(page), /Blanko.*Open/).click();
    await winGauntlet(page, `2026-06-0${date}`);
    await goTo(page, 'Home');
    await expect(today(page)).toContainText(`Streak: ${streak}`);
  }
  await page.clock.install();
  await playOn(1, 1);
  await playOn(2, 2);
  await playOn(3, 3);
  await playOn(5, 1);

  await open(page, '/stats/');
  await page.getByRole('button', { name: /^4 June 2026/ }).click();
  await link(page, /Blanko.*Open/).click();
  await winGauntlet(page, '2026-06-04');
  await goTo(page, 'Home');
  await expectTally(page, 10);
  await expect(today(page)).toContainText('Streak: 1');

  await playOn(6, 2);
  await expect(link(today(page), /Blanko.*Done/)).toBeVisible();
  await page.clock.fastForward('12:20:00');
  await expect(today(page)).toContainText('Sunday 7 June');
  await link(today(page), /Blanko.*Open/).click();
  await winGauntlet(page, '2026-06-07');
  await open(page, '/stats/');
  await expect(page.getByRole('definition')).toHaveText(['7', '7', '3 days', '3 days']);
});
