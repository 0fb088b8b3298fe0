import { GAMES } from '@/lib/games/catalog';
import { PUZZLERS, solutionOf, startOf } from '../support/puzzles';
import { expectAccessible } from './axe';
import { expect, test } from './fixtures';
import { button, expectTally, fromMenu, goTo, open, result } from './helpers';
import { SENDERS } from './players/puzzles';
import { closeDialogs } from './sites';

for (const { id, name } of GAMES) {
  test(`${name} makes a puzzle in its worker, rates it, and has the next ready`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await open(page, '/');
    await page
      .getByRole('group', { name: `Levels of ${name}` })
      .getByRole('link', { name: /^Puzzles/ })
      .click();
    await expect(page.getByText('Rating: 800')).toBeVisible();

    // The shared link is all that a friend needs to play the same puzzle.
    await fromMenu(page, 'Share');
    const { search } = new URL(await page.getByLabel('Text to share').inputValue());
    await closeDialogs(page);
    const moves = solutionOf(id, startOf(id, search)).filter(
      (action) => !PUZZLERS[id].rules.isAutomatic(action),
    );
    for (const move of moves) await SENDERS[id](page, move);
    await expect(result(page)).toContainText(/^Solved.*Your rating \d+ \(\+\d+\)Theme: /);

    await button(page, 'Next round').click();
    await expect(result(page)).toBeHidden();
    await expect(button(page, 'Show me')).toBeEnabled();
    await goTo(page, 'Home');
    await expectTally(page, 5);
    await expect(
      page.getByRole('link', { name: /^Puzzles Rating (?!800)([89]|1\d)\d\d$/ }),
    ).toBeVisible();
    await page.getByRole('link', { name: 'Stats' }).click();
    await expect(page.getByRole('img', { name: /rating over 1 puzzle/ })).toBeVisible();
    if (id === 'tetro') await expectAccessible(page);
  });
}

test('a puzzle too large to prove can be played at once, and says that it is unproven', async ({
  page,
}) => {
  await open(page, '/tetro/?level=puzzles&board=XXXXXXXX__&pieces=SZSZSZSZSZSZ&goal=rows-5');
  await page.keyboard.press('c');
  await expect(
    page.getByRole('group', { name: 'Held' }).getByRole('img', { name: 'S piece' }),
  ).toBeVisible();
  await expect(page.getByText('This puzzle is unproven')).toBeVisible({ timeout: 60_000 });
});
