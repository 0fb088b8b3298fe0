import { GAMES } from '@/lib/games/catalog';
import { importFacts } from './data';
import { expect, test } from './fixtures';
import {
  board,
  button,
  expectTally,
  fromMenu,
  goTo,
  open,
  PHONE,
  result,
  sharedBy,
  winBlanko,
} from './helpers';
import { sitAt } from './players';

const levelControl = (page) => page.getByRole('button', { name: /^Level:/ });
const next = (page) => page.getByRole('region', { name: 'Next' }).getByRole('link');

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('every level is one tap from the dashboard, and has its pictures', async ({
  page,
  request,
}) => {
  await open(page, '/');
  for (const game of GAMES) {
    for (const { id, name } of game.levels) {
      await page
        .getByRole('group', { name: `Levels of ${game.name}` })
        .getByRole('link', { name })
        .tap();
      await expect(levelControl(page)).toContainText(name);
      for (const folder of ['levels', 'help'])
        await expect(await request.get(`/art/${folder}/${game.id}-${id}.svg`)).toBeOK();
      await page.goBack();
    }
  }
});

test('Next leads a newcomer to a lesson, then to the trail’s next stage, and to a round that was left', async ({
  page,
}) => {
  await open(page, '/');
  await expect(next(page)).toHaveAttribute('href', /lesson=walk$/);
  await (await sitAt(page, 'crusho trail')).rest();
  await goTo(page, 'Home');
  await expect(next(page)).toContainText('Trail, stage 31');
  await expect(page.getByRole('link', { name: 'Trail ★ 3' })).toBeVisible();
  await (await sitAt(page, 'slido classic')).some();
  await goTo(page, 'Home');
  await next(page).tap();
  await expect(page.getByText('Moves: 7')).toBeVisible();
});

test('the count says why it differs from the stats', async ({ page, alerts }) => {
  await winBlanko(page, alerts);
  await goTo(page, 'Home');
  await button(page, '(reset)').tap();
  await expectTally(page, 5);
  await button(page, 'About this count').tap();
  await expect(page.getByRole('dialog')).toContainText(
    /score of 5. You have added 0 wins since .* They have 1 win\./,
  );
});

test('a level’s sizes show their records', async ({ page }) => {
  await (await sitAt(page, 'slido classic')).rest();
  await levelControl(page).tap();
  const classic = page.getByRole('group', { name: 'Classic' });
  await expect(button(classic, '3×3')).toHaveAccessibleDescription('21 moves');
  await expect(button(classic, '4×4')).toHaveAccessibleDescription('');
});

test('full screen gives the board room, is remembered, and leaves the dashboard alone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, '/tetro/?level=sprint');
  const before = await board(page).boundingBox();
  await fromMenu(page, 'Full screen');
  await page.reload();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
  await expect(page.locator('footer')).toBeHidden();
  expect((await board(page).boundingBox()).height).toBeGreaterThan(before.height + 50);

  await open(page, '/');
  await goTo(page, 'Slido');
  await expect(button(page, 'Exit full screen')).toBeInViewport({ ratio: 1 });
  await button(page, 'Exit full screen').tap();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
});

test('the menu’s Daily is Today’s', async ({ page }) => {
  await open(page, '/');
  const today = await page
    .getByRole('region', { name: 'Today' })
    .getByRole('link')
    .evaluateAll((all) => all.map(({ href }) => href));
  for (const [place, { id }] of GAMES.entries()) {
    await open(page, `/${id}/`);
    await fromMenu(page, 'Daily');
    await expect(page).toHaveURL(today[place]);
  }
});

test('Back or Escape closes a review, and closing it leaves nothing to go back through', async ({
  page,
}) => {
  await open(page, '/stats/');
  await (await sitAt(page, 'slido speed')).rest();
  for (const close of [
    () => page.goBack(),
    () => button(page, 'Close replay').tap(),
    () => page.keyboard.press('Escape'),
    () => page.getByRole('slider', { name: 'Step' }).press('Escape'),
    () => page.getByRole('combobox', { name: 'Speed' }).press('Escape'),
  ]) {
    await button(page, 'Review').tap();
    await expect(page.getByRole('slider', { name: 'Step' })).toBeVisible();
    await close();
    await expect(result(page)).toContainText('You won');
    await page.waitForFunction(() => !history.state.replay);
  }
  await page.goBack();
  await expect(page).toHaveURL(/stats/);
});

test('a review of a link that was pasted over its own page closes without a reload', async ({
  page,
}) => {
  await (await sitAt(page, 'slido speed')).rest();
  await page.goto((await sharedBy(page, 'Share result')).split('\n').at(-1));
  await page.evaluate(() => (window.isSameVisit = true));
  await button(page, 'Watch').tap();
  await button(page, 'Close replay').tap();
  await expect(button(page, 'Race')).toBeVisible();
  expect(await page.evaluate(() => window.isSameVisit)).toBe(true);
});

test('three poor rounds make a weak spot in the stats, which leads to a lesson', async ({
  page,
}) => {
  const rounds = [1, 2, 3].map((seed) => ({
    ...{ kind: 'round', id: `r${seed}`, game: 'tetro', level: 'sprint', seed, at: Date.now() },
    ...{ outcome: 'won', score: 600_000, stars: 1, played: true },
  }));
  await importFacts(page, rounds);
  await open(page, '/stats/');
  const spot = page.getByRole('region', { name: 'Your weak spot' });
  await expect(spot).toContainText('Tetro: 3 of your last 3 rounds earned fewer than two stars.');
  await spot.getByRole('link').tap();
  await expect(page).toHaveURL(/\/tetro\/\?level=puzzles&lesson=/);
});
