import { dailyDeal } from '@/lib/engine/address';
import { blankoGauntlet } from '@/lib/games/blanko/gauntletRules';
import { crushoTrail } from '@/lib/games/crusho/trail/level';
import { slido } from '@/lib/games/slido/classic';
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
  const { questions } = blankoGauntlet.deal(dailyDeal(blankoGauntlet, day));
  for (const key of questions.flatMap(keysToWin)) await page.keyboard.press(key);
  await expect(result(page).getByRole('heading')).toHaveText('You won');
}

test('each of Today’s four leads to the next, and all go into one message', async ({ page }) => {
  const day = '2026-06-01';
  await page.clock.install({ time: `${day}T11:00:00Z` });
  await open(page, '/');
  await link(today(page), 'Blanko').click();
  await winGauntlet(page, day);

  await link(page, 'On to today’s Slido').click();
  await expect(page.getByRole('gridcell', { name: 'Tile 15' })).toBeVisible();
  await press(page, new BeamSolver(4).solve(slido.deal(dailyDeal(slido, day, 4)).tiles));

  await link(page, 'On to today’s Tetro').click();
  await expect(page.getByText('Rows: 0 of 40')).toBeVisible();
  await dealt(page);
  await press(page, ['start', ...Array(30).fill('drop')]);

  await link(page, 'On to today’s Crusho').click();
  await expect(board(page)).toHaveAccessibleName('Crusho board');
  for (const action of crushoTrail.winningLine(dailyDeal(crushoTrail, day)))
    if (typeof action !== 'string') await swap(page, action);

  await link(page, 'All done: see Today').click();
  await expect(today(page)).toContainText(/All done. Next in 1[12] h/);
  await expectTally(page, 8);
  expect(await sharedBy(page, 'Share today')).toMatch(
    /^Arcado, 1 Jun\w* 2026\n★★★ Blanko, 15 points\n★★★ Slido, \d+ moves\n☆☆☆ Tetro, not won\n★★★ Crusho, \d+ moves\nStreak: 1 day\nhttp.*\/friends\/#v=3&.*games=blanko.slido.tetro.crusho&/,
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
  await expect(today(page)).toContainText('Sun 7 Jun');
  await link(today(page), /Blanko.*Open/).click();
  await winGauntlet(page, '2026-06-07');
  await open(page, '/stats/');
  await expect(page.getByRole('definition')).toHaveText(['7', '7', '3 days', '3 days']);
});

test('a daily takes the keys as it opens, and the trail’s says how to play', async ({ page }) => {
  await open(page, '/');
  await link(today(page), /Slido/).click();
  await expect(board(page)).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByText(/^Moves: [12]$/)).toBeVisible();

  await open(page, '/crusho/?level=trail&day=today');
  await expect(board(page)).toBeFocused();
  await expect(page.getByText('Swap candies into lines')).toBeVisible();
});
