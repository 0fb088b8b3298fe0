import { expect, test } from './fixtures';
import { blankoAnswer, goTo, open } from './helpers';

const clueOf = (page) => page.locator('#clue').innerText();

test.beforeEach(({ page }) => open(page, '/blanko?seed=1'));

test('wrong letters are marked, and typing over them in capitals wins', async ({
  page,
  alerts,
}) => {
  const blanks = page.getByRole('textbox');
  const clue = await clueOf(page);
  await blanks.first().click();
  await page.keyboard.type(`${blankoAnswer(1)[0]}zz`);
  await expect(page.getByText('Not quite: letters 9 and 11 are wrong.')).toBeVisible();
  await expect(page.locator('[aria-invalid="true"]')).toHaveCount(2);
  await expect(blanks.last()).toHaveCSS('border-style', 'dashed');

  await blanks.nth(1).click();
  await page.keyboard.type(blankoAnswer(1).slice(1).toUpperCase());
  await expect.poll(() => alerts).toEqual(['Correct!']);
  await expect(page.getByText(/“larger frogs” in/)).toBeVisible();
  await expect(blanks.first()).toBeFocused();
  await expect(blanks.first()).toHaveValue('');
  expect(await clueOf(page)).not.toBe(clue);
});

test('typing works on arrival by the header’s link', async ({ page }) => {
  await goTo(page, 'Home');
  await goTo(page, 'Blanko');
  await expect(page.getByRole('textbox')).toHaveCount(3);
  await page.keyboard.type('q');
  await expect(page.getByRole('textbox').first()).toHaveValue('q');
});

test('composed letters each fill one blank', async ({ page, context, alerts }) => {
  const devtools = await context.newCDPSession(page);
  await page.getByRole('textbox').first().click();
  for (const text of blankoAnswer(1)) {
    await devtools.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await devtools.send('Input.insertText', { text });
  }
  await expect.poll(() => alerts).toEqual(['Correct!']);
});
