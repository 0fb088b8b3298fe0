import { validSwaps } from '@/lib/games/crusho/board';
import { cellName } from '@/lib/games/crusho/names';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { solvedTiles } from '@/lib/games/slido/tiles';
import { solveBreadthFirst } from '../support/bots';
import { expect, test } from './fixtures';
import {
  button,
  dealt,
  expectTally,
  goTo,
  labels,
  open,
  press,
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

async function shared(page, name) {
  await button(page, name).click();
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
    await open(stranger, await shared(page, 'Share'));
    if (address.includes('tetro'))
      for (const player of [page, stranger])
        await press(player, ['start', 'drop', 'drop', 'drop', 'p']);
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
  const [, words, link] = (await shared(page, 'Share result')).match(/^(.*) (\S+)$/);
  expect(words).toContain(`Slido: Solved in ${moves.length} moves`);

  await page.goto(link);
  await button(page, 'Pause').click();
  while (await button(page, 'Step back').isEnabled()) await button(page, 'Step back').click();
  await press(page, moves);
  expect(await tilesOn(page)).toEqual(first);
  await button(page, 'Step forward').click();
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByText(`Replay ${moves.length} of ${moves.length}`)).toBeVisible({
    timeout: 40_000,
  });
  expect(await tilesOn(page)).toEqual(solvedTiles(3));
  await button(page, 'Try this deal').click();
  expect(await tilesOn(page)).toEqual(first);
  await goTo(page, 'Home');
  await expectTally(page, 6);
  expect(alerts).toEqual(['Correct!']);
});

test('closing the replay of a Solve leaves the solved board still', async ({ page }) => {
  await open(page, '/slido/');
  for (const name of ['Solve', 'Watch replay', 'Close replay']) await button(page, name).click();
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
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(
    /crusho\/\?size=5&seed=9$/,
  );
});

test('a share sheet is used where there is one', async ({ page, alerts }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.sheet = data)));
  await winBlanko(page, alerts);
  await button(page, 'Share result').click();
  await expect
    .poll(() => page.evaluate(() => window.sheet))
    .toEqual({
      text: expect.stringMatching(/^Blanko: Solved/),
      url: expect.stringContaining('/blanko/#v=1'),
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
  await expect(page.getByText(/Solved in .* \(assisted\)/)).toBeVisible();
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect(page.getByRole('row', { name: /3×3/ }).getByRole('cell')).toHaveText([
    '1',
    '1 1 assisted',
    '–',
    '1',
  ]);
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

test('one round resumed and won in two tabs counts once', async ({ page, context, alerts }) => {
  await open(page, '/slido/?seed=1');
  const [firstMove, ...rest] = solveBreadthFirst(await tilesOn(page));
  await press(page, [firstMove]);
  const other = await context.newPage();
  await open(other, '/slido/');
  await button(other, 'Resume').click();
  for (const [index, tab] of [page, other].entries()) {
    await tab.bringToFront();
    await press(tab, rest);
    await expect.poll(() => alerts.length).toBe(index + 1);
  }
  await goTo(other, 'Home');
  await expectTally(other, 6);
});
