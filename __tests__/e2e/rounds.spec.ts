import { validSwaps } from '@/lib/games/crusho/board';
import { cellName } from '@/lib/games/crusho/names';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { solvedTiles } from '@/lib/games/slido/tiles';
import linksV1 from '../fixtures/links-v1.json';
import { solveBreadthFirst } from '../support/bots';
import { expect, test } from './fixtures';
import {
  button,
  dealt,
  expectTally,
  fromMenu,
  goTo,
  holdRoundClock,
  labels,
  open,
  press,
  result,
  tilesOn,
  winBlanko,
} from './helpers';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** What is on the table, in any game. */
const position = (page) =>
  page
    .locator('[role="gridcell"], [aria-label="Phrase"] > *')
    .evaluateAll((all) =>
      all.map((one) => one.ariaLabel ?? one.querySelector('input')?.value ?? one.textContent),
    );

async function copied(page) {
  await expect(page.getByText(/copied/)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function crushOnce(page) {
  const { cell, direction } = validSwaps(crushoEndless.deal({ seed: 5 }).board)[0];
  await page.getByRole('textbox').fill(cellName(cell, 8));
  await button(page, `Move ${direction}`).click();
  await button(page, 'Crush Once').click();
}

const OPENINGS = {
  '/blanko/?seed=5': (page) => page.getByRole('textbox').first().fill('q'),
  '/slido/?size=4&seed=5': (page) => press(page, ['up', 'left', 'down']),
  '/tetro/?seed=5': (page) => press(page, ['start', 'right', 'drop', 'right', 'down', 'p']),
  '/crusho/?seed=5': crushOnce,
};

for (const [address, opening] of Object.entries(OPENINGS)) {
  test(`${address} resumes exactly after a reload`, async ({ page }) => {
    await open(page, address);
    await expect(button(page, 'Resume')).toHaveCount(0);
    await opening(page);
    const before = await position(page);
    await page.reload();
    await dealt(page);
    expect(await position(page)).not.toEqual(before);
    await button(page, 'Resume').click();
    expect(await position(page)).toEqual(before);
    await expect(page.getByText('Paused')).toHaveCount(address.includes('tetro') ? 1 : 0);
    await expect(page).not.toHaveURL(/seed/);
  });

  test(`a link to a random deal like ${address} gives that deal in a clean profile`, async ({
    page,
    browser,
  }) => {
    const stranger = await browser.newPage();
    await open(page, address.replace(/.seed=5/, ''));
    await fromMenu(page, 'Share');
    await open(stranger, await copied(page));
    while ((await page.getByRole('dialog').count()) > 0) await page.keyboard.press('Escape');
    if (address.includes('tetro'))
      for (const player of [page, stranger]) {
        await player.evaluate(holdRoundClock);
        await press(player, ['start', 'drop', 'drop', 'drop', 'p']);
      }
    expect(await position(stranger)).toEqual(await position(page));
    await stranger.close();
  });
}

test('a shared result replays to the same board, and watching counts no win', async ({
  page,
  alerts,
}) => {
  await open(page, '/slido/?seed=1');
  const first = await tilesOn(page);
  const moves = solveBreadthFirst(first);
  await press(page, moves);
  await expect(page.getByText('Moves: 0')).toBeVisible();
  await button(page, 'Share result').click();
  await button(page, 'Copy').click();
  const [, words, link] = (await copied(page)).split('\n');
  expect(words).toContain(`Won in ${moves.length} moves`);

  await page.goto(link);
  await button(page, 'Watch').click();
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Step' }).fill('0');
  await press(page, moves);
  expect(await tilesOn(page)).toEqual(first);
  await button(page, 'Step forward').click();
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4×');
  await button(page, 'Play').click();
  await expect(page.getByText(`${moves.length} of ${moves.length}`)).toBeVisible();
  expect(await tilesOn(page)).toEqual(solvedTiles(3));
  await button(page, 'Try this deal').click();
  await expect(button(page, 'Solve')).toBeVisible();
  expect(await tilesOn(page)).toEqual(first);
  await goTo(page, 'Home');
  await expectTally(page, 6);
  expect(alerts).toEqual(['Correct!']);
});

test('closing the replay of a Solve leaves the solved board still', async ({ page }) => {
  await open(page, '/slido/');
  for (const name of ['Solve', 'Details', 'Review', 'Close replay'])
    await button(page, name).click();
  expect(await tilesOn(page)).toEqual(solvedTiles(3));
});

test('a damaged replay link gives the reason, in view, and an ordinary round', async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 500 });
  await open(page, '/slido/#v=1.1&seed=1&moves=eJx');
  await expect(page.getByText(/cut short or damaged/)).toBeInViewport();
  await expect(button(page, 'Solve')).toBeEnabled();
});

test('with no clipboard, the link is shown to copy', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  await open(page, '/crusho/?size=5&seed=9');
  await fromMenu(page, 'Share');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
    /crusho\/\?size=5&seed=9$/,
  );
});

test('a share sheet is used where there is one', async ({ page, alerts }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.sheet = data)));
  await winBlanko(page, alerts);
  // The first share waits for a name, and a later one does not.
  await button(page, 'Share result').click();
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  expect(await page.evaluate(() => window.sheet)).toBeUndefined();
  await page.keyboard.type('Sam\n');
  expect((await page.evaluate(() => window.sheet)).url).toContain('.U2Ft&');
  await button(page, 'Close').click();
  await page.evaluate(() => delete window.sheet);
  await button(page, 'Share result').click();
  await expect
    .poll(() => page.evaluate(() => window.sheet))
    .toEqual({
      text: expect.stringMatching(/^Arcado Blanko: Classic\n.* Won in/),
      url: expect.stringContaining('/blanko/#v=3'),
    });
});

test('undo and redo work by button and key, and mark the win as assisted', async ({ page }) => {
  await open(page, '/slido/?seed=1');
  const first = await tilesOn(page);
  const moves = solveBreadthFirst(first);
  await press(page, moves.slice(0, 2));
  await button(page, 'Undo').click();
  await page.keyboard.press('Control+z');
  expect(await tilesOn(page)).toEqual(first);
  await button(page, 'Redo').click();
  await page.keyboard.press('Control+Shift+z');
  await press(page, moves.slice(2));
  await expect(result(page)).toContainText('No record: assisted');
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect(page.getByRole('link', { name: /Won in .* \(assisted\)/ })).toBeVisible();
  await expect(page.getByRole('columnheader')).toHaveText(['Level', 'Played', 'Won', 'Average']);
});

test('a win after a hint and a reload counts, is marked and sets no record', async ({ page }) => {
  await open(page, '/slido/?seed=7');
  await button(page, 'Hint').click();
  await open(page, '/slido/?seed=7');
  await press(page, solveBreadthFirst(await tilesOn(page)));
  await expect(result(page)).toContainText('No record: played again');
  await goTo(page, 'Home');
  await expectTally(page, 6);
});

test('copying a win that was watched sets no record', async ({ page }) => {
  await page.goto(`/slido/#${linksV1.find(({ level }) => level === 'slido classic').hash}`);
  await button(page, 'Try this deal').click();
  await expect(button(page, 'Solve')).toBeVisible();
  await press(page, solveBreadthFirst(await tilesOn(page)));
  await expect(result(page)).toContainText('No record: played again');
});

test('the history opens a finished round’s card and replay, and resumes one that was left', async ({
  page,
}) => {
  await open(page, '/slido/?seed=2');
  await press(page, solveBreadthFirst(await tilesOn(page)).slice(0, 3));
  const left = await tilesOn(page);
  await open(page, '/slido/?seed=1');
  const moves = solveBreadthFirst(await tilesOn(page));
  await press(page, moves);
  await expect(result(page)).toContainText(`Record: ${moves.length} moves`);

  await page.getByRole('link', { name: 'Stats' }).click();
  const rounds = page.getByRole('list', { name: 'Recent rounds' }).getByRole('link');
  await expect(rounds).toHaveText([/Won in \d+ moves, a record/, /Resume Unfinished, at 3 moves/]);
  await rounds.first().click();
  await button(result(page), 'Review').click();
  await expect(page.getByRole('slider', { name: 'Step' })).toHaveAttribute(
    'max',
    String(moves.length),
  );
  await open(page, '/stats/');
  await rounds.last().click();
  await expect.poll(() => tilesOn(page)).toEqual(left);
});

test('Undo in the middle of a cascade gives a clean board and no late points', async ({ page }) => {
  await open(page, '/crusho/?seed=5');
  await page.addStyleTag({ content: ':root { --duration-fade: 600s }' });
  const first = await labels(page);
  const { cell, direction } = validSwaps(crushoEndless.deal({ seed: 5 }).board)[0];
  await page.getByRole('gridcell').nth(cell).click();
  await press(page, [direction]);
  await expect(page.getByText('Score: 0')).toHaveCount(0);
  await button(page, 'Undo').click();
  expect(
    await page.getByRole('grid').evaluate((grid) => grid.getAnimations({ subtree: true }).length),
  ).toBe(0);
  expect(await labels(page)).toEqual(first);
  await expect(page.getByText('Score: 0')).toBeVisible();
});

test('of two tabs on one round, the one behind catches up, and its win counts once', async ({
  page,
  context,
  alerts,
}) => {
  await open(page, '/slido/?seed=1');
  const moves = solveBreadthFirst(await tilesOn(page));
  await press(page, moves.slice(0, 4));
  const other = await context.newPage();
  await open(other, '/slido/');
  await button(other, 'Resume').click();
  await press(other, moves.slice(4, 10));

  await page.bringToFront();
  await expect(page.getByText('This round has gone on in another tab.')).toBeVisible();
  await press(page, moves.slice(4, 5));
  await button(page, 'Catch up').click();
  await expect(page.getByText('Moves: 10')).toBeVisible();
  await press(page, moves.slice(10));
  await expect.poll(() => alerts).toEqual(['Correct!']);
  await goTo(other, 'Home');
  await expectTally(other, 6);
  await open(other, '/slido/');
  await expect(button(other, 'Resume')).toHaveCount(0);
});
