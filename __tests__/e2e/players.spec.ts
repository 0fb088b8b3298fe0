import { expectAccessible } from './axe';
import { exportFile, importFile } from './data';
import { expect, test } from './fixtures';
import { button, expectTally, goTo, open, PHONE, press, result, winBlanko } from './helpers';

test.use(PHONE);

const today = (page) => page.getByRole('region', { name: 'Today' });

async function addPlayer(page, name) {
  await open(page, '/settings/');
  await button(page, 'Add a player').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Add').click();
}

async function switchTo(page, name) {
  await page.getByRole('button', { name: /^Playing:/ }).click();
  await button(page.getByRole('dialog'), name).click();
}

test('a second player has a fresh Today, count and theme, and a tab keeps its player', async ({
  page,
  context,
  alerts,
}) => {
  await winBlanko(page, alerts);
  await open(page, '/tetro/?level=sprint&day=today');
  await press(page, ['start', ...Array(30).fill('drop')]);
  await expect(result(page)).toBeVisible();
  await goTo(page, 'Home');
  await expect(today(page).getByRole('link', { name: /Done/ })).toHaveCount(1);
  await expect(page.getByText('Playing:')).toHaveCount(0);

  const other = await context.newPage();
  await addPlayer(other, '<b>Sam</b>');
  await button(other, 'Dark').click();
  await expectAccessible(other);
  await open(other, '/');
  await expectTally(other, 5);
  await expect(today(other).getByRole('link', { name: /Done/ })).toHaveCount(0);
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.reload();
  await expectTally(page, 6);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await switchTo(page, '<b>Sam</b>');
  await expectTally(page, 5);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);
});

test('Export, Import and Erase say whose data it is, and touch no other player’s', async ({
  page,
  alerts,
}) => {
  await addPlayer(page, 'Sam');
  await winBlanko(page, alerts);
  await open(page, '/settings/');
  const file = await exportFile(page);
  await switchTo(page, 'Player 1');
  await expect(page.getByRole('heading', { name: 'Player 1’s data' })).toBeVisible();
  await importFile(page, file);
  await expect(page.getByRole('dialog')).toContainText(
    'This is Sam’s file. It will be merged into Player 1’s data.',
  );
  await button(page, 'Add to my data').click();
  await page.getByText(/^Imported/).waitFor();

  await switchTo(page, 'Sam');
  await button(page, 'Erase').click();
  await expect(page.getByRole('dialog')).toContainText('Erase Sam’s data?');
  await button(page, 'Erase everything').click();
  await page.getByText('Sam’s data has been erased.').waitFor();
  await goTo(page, 'Home');
  await expectTally(page, 5);
  await switchTo(page, 'Player 1');
  await expectTally(page, 6);
});

test('an import into an empty browser restores the player’s name', async ({
  page,
  browser,
  alerts,
}) => {
  await addPlayer(page, 'Sam');
  await winBlanko(page, alerts);
  await open(page, '/settings/');
  const [file, empty] = [await exportFile(page), await browser.newPage()];
  await open(empty, '/settings/');
  await importFile(empty, file);
  await button(empty, 'Add to my data').click();
  await empty.getByText(/^Imported/).waitFor();
  await addPlayer(empty, 'Mia');
  await expect(empty.getByRole('group', { name: 'Who is playing' }).getByRole('button')).toHaveText(
    ['Sam', 'Mia'],
  );
  await empty.close();
});

test('a name must be new, a ninth player is refused, and one can be renamed or removed', async ({
  page,
}) => {
  await addPlayer(page, 'player 1');
  await expect(page.getByText('Another player has that name.')).toBeVisible();
  await page.getByRole('textbox').fill('x'.repeat(21));
  await expect(page.getByText('at most 20 characters')).toBeVisible();
  for (const name of 'BCDEFGH') await addPlayer(page, name);
  await expect(button(page, 'Add a player')).toBeDisabled();
  await button(page, 'Rename').click();
  await page.keyboard.type('Hana\n');
  await button(page, 'Remove').click();
  await button(page, 'Remove this player').click();
  await expect(page.getByText('Hana has been removed.')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Who is playing' }).getByRole('button')).toHaveCount(
    7,
  );
});
