import { range } from '@/lib/engine/grid';
import { answerOf, wordsOf } from '@/lib/games/blanko/guessing';
import { questionsOf } from '@/lib/games/blanko/questions';
import { keysToWin } from '../support/gauntlet';
import { deviceOf, stillness } from './devices';
import { expect, test } from './fixtures';
import { button, open, PHONE, result } from './helpers';

test('it is won from the keyboard, with Enter on Clue and after a key on the screen', async ({
  page,
  alerts,
}) => {
  await open(page, '/blanko/?level=gauntlet&seed=1');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByText(questionsOf(1)[0].clue)).toBeVisible();
  const [first, ...keys] = questionsOf(1).flatMap(keysToWin);
  await button(page, first).click();
  for (const key of keys) await page.keyboard.press(key);
  await expect(result(page)).toContainText('14 points');
  await expect(result(page)).toBeFocused();
  expect(alerts).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('it is won by taps alone', async ({ page }) => {
    await open(page, '/blanko/?level=gauntlet&seed=1');
    for (const question of questionsOf(1))
      for (const name of [...answerOf(question), 'Guess']) await button(page, name).tap();
    await expect(result(page).getByRole('img')).toHaveAccessibleName('3 of 3 stars');
  });

  test('a phrase of three lines has boxes of 36px, and four guesses in view', async ({ page }) => {
    const isTall = ({ phrase }) =>
      phrase.length > 20 && wordsOf(phrase).filter(({ length }) => length > 4).length > 2;
    const seed = range(200).find((one) => isTall(questionsOf(one)[4]));
    await open(page, `/blanko/?level=gauntlet&seed=${seed}`);
    for (const key of questionsOf(seed).slice(0, 4).flatMap(keysToWin))
      await page.keyboard.press(key);
    await page.keyboard.type(`?${[...'qxzj'].map((letter) => `${letter.repeat(8)}\n`).join('')}`);
    await expect(page.getByText('Lives: 1')).toBeVisible();
    await stillness(page);

    const become = await deviceOf(page);
    const boxOf = (locator) => locator.boundingBox();
    for (const device of [
      [360, 640, 'touch'],
      [844, 340, 'touch'],
    ]) {
      await become(device);
      const felt = await boxOf(page.locator('[data-part="board"]'));
      const phrase = await boxOf(page.getByRole('group', { name: 'Phrase' }));
      const guesses = await Promise.all((await page.locator('main li').all()).map(boxOf));
      expect((await boxOf(page.getByRole('textbox').first())).width).toBeGreaterThanOrEqual(36);
      expect(guesses).toHaveLength(4);
      for (const { y, height } of guesses) {
        expect(height).toBeGreaterThanOrEqual(13);
        expect(y).toBeGreaterThanOrEqual(phrase.y + phrase.height);
        expect(y + height).toBeLessThanOrEqual(felt.y + felt.height);
      }
    }
  });
});
