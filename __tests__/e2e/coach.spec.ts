import { COURSES } from '@/lib/games/courses';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { PUZZLERS, solutionOf, startOf } from '../support/puzzles';
import { expectAccessible } from './axe';
import { expect, test } from './fixtures';
import { button, landed, open, result } from './helpers';
import { SENDERS } from './players/puzzles';

/** On this deal, the first valid swap is clearly not the best. */
const SEED_WITH_A_SLIP = 2;

test.use({ viewport: { width: 390, height: 664 }, reducedMotion: 'reduce' });

for (const [game, id] of [
  ['tetro', 't-spin'],
  ['crusho', 'rocket'],
]) {
  test(`${game}’s lesson ${id} is taken from the list to its end`, async ({ page }) => {
    const { title, tries } = COURSES[game].find((lesson) => lesson.id === id);
    await open(page, '/learn/');
    await page.getByRole('link', { name: title }).click();
    await button(page, 'Your turn').click();
    for (const [place, { puzzle, tip }] of tries.entries()) {
      await expect(page.getByText(tip)).toBeInViewport({ ratio: 1 });
      const moves = solutionOf(game, startOf(game, puzzle)).filter(
        (action) => !PUZZLERS[game].rules.isAutomatic(action),
      );
      for (const move of moves) await SENDERS[game](page, move);
      if (place + 1 < tries.length) await button(result(page), 'Next').click();
    }
    await expect(result(page)).toContainText('Lesson done');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(page.getByRole('link', { name: `${title} Done` })).toBeVisible();
  });
}

test('a missed moment of Crusho is tried, left by Back, and is a drill on the dashboard the next day', async ({
  page,
}) => {
  await open(page, `/crusho/?seed=${SEED_WITH_A_SLIP}`);
  await SENDERS.crusho(page, validSwaps(crushoEndless.deal({ seed: SEED_WITH_A_SLIP }).board)[0]);
  await landed(page);
  await button(page, 'New Game').click();
  await button(page, 'Details').click();
  await button(page, 'Review').click();
  await page.getByRole('group', { name: 'Moments' }).getByRole('button').first().click();
  await button(page, 'Find a better move').click();
  await expect(page.getByText('Goal: find a better swap')).toBeVisible();
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(1);
  // The first Escape only puts the candy down.
  await page.keyboard.press('Escape');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
  await expect(button(page, 'Show me')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Find a better move').press('Enter');
  await expect(page.getByText('Goal: find a better swap')).toBeVisible();
  await button(page, 'Show me').click();
  await expect(result(page)).toContainText('On average, that swap crushes about');
  await page.goBack();
  await expect(button(page, 'Find a better move')).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await open(page, '/');
  await page.getByRole('link', { name: /1 drill due/ }).click();
  await expect(page.getByText('You missed this one in a review')).toBeVisible();
});
