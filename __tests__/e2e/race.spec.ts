import { expectAccessible } from './axe';
import { expect, test } from './fixtures';
import { button, open, result, sharedBy } from './helpers';
import { playerOf, sitAt } from './players';
import { sample } from './sample';

const linkIn = (text) => text.split('\n').at(-1);

for (const name of sample(
  ['slido classic', 'blanko classic', 'tetro sprint', 'crusho challenge'],
  2,
)) {
  test(`${name} is played, shared, raced, seen side by side and shared back`, async ({
    page,
    browser,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await (await sitAt(page, name)).rest();
    const invitation = await sharedBy(page, 'Share result');
    expect(invitation).toMatch(/^Arcado .*\n[★☆]{3} .*\nhttp.*#v=3&/);

    const friend = await browser.newPage({ reducedMotion: 'reduce', colorScheme: 'dark' });
    friend.on('dialog', (dialog) => dialog.accept());
    await friend.addInitScript(() =>
      localStorage.setItem('arcado:setting:theme', '{"v":1,"data":{"theme":"dark"}}'),
    );
    await open(friend, linkIn(invitation));
    await expect(button(friend, 'Watch')).toBeVisible();
    await expectAccessible(friend);
    await button(friend, 'Race').click();
    const rival = friend.getByRole('progressbar', { name: 'Rival' });
    await expect(rival).toBeInViewport();
    await playerOf(friend, name).rest();
    await expect(result(friend).getByRole('heading')).toHaveText(
      /You win the race|Your rival wins|A dead heat/,
    );
    await expectAccessible(friend);
    const reply = await sharedBy(friend, 'Share result');

    await button(friend, 'Side by side').click();
    await friend.getByRole('slider', { name: 'Step' }).press('End');
    for (const who of ['You', 'Rival'])
      await expect(friend.getByRole('group', { name: who, exact: true })).toContainText(
        /Time: 0:\d|In place: 8 of 8|Score: [1-9]/,
      );
    await expectAccessible(friend);
    await friend.close();

    await page.goto(linkIn(reply));
    await expect(page.getByRole('region', { name: 'Invitation' })).toContainText(
      reply.split('\n')[1].slice(4),
    );
    await expect(page.getByText(/You win the race|Your rival wins|A dead heat/)).toBeVisible();
    await button(page, 'Side by side').click();
    await expect(page.getByRole('group', { name: 'Rival', exact: true })).toBeVisible();
    await button(page, 'Close replay').click();
    await button(page, 'Watch').click();
    await button(page, 'Pause').click();
    await expect(page.getByRole('main')).toContainText(
      /Right first time|and the fewest|would do|covered a cell|swap/,
    );
    await expectAccessible(page);
  });
}

test('a replay closes to its card when the link was pasted over its own page', async ({ page }) => {
  await (await sitAt(page, 'slido classic')).rest();
  await page.goto((await sharedBy(page, 'Share result')).split('\n').at(-1));
  await button(page, 'Race').click();
  await page.getByRole('progressbar', { name: 'Rival' }).waitFor();
  await playerOf(page, 'slido classic').rest();
  await button(page, 'Side by side').click();
  await button(page, 'Close replay').click();
  await expect(result(page)).toContainText('A dead heat');
});
