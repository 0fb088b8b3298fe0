import { range } from '@/lib/engine/grid';
import { slido } from '@/lib/games/slido/rules';
import { cellToSlide, slide, solvedTiles } from '@/lib/games/slido/tiles';
import { solveBreadthFirst } from '../support/bots';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  centreOf,
  expectTally,
  goTo,
  open,
  PHONE,
  press,
  swipe,
  tilesOn,
} from './helpers';

const seedWithBlankAt = (place) =>
  range(99).find((seed) => slido.deal({ seed }).tiles[place] === 0);

test('the last key wins once, after it has been drawn, whatever keys follow', async ({ page }) => {
  // With no glide to wait for, nothing else would let a frame through.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '/slido/?seed=1');
  await page.evaluate(() => {
    window.seen = [];
    // The board as of the last frame that has been drawn.
    let drawn;
    requestAnimationFrame(function watch() {
      const drawing = document.querySelector('[role=grid]')?.textContent;
      requestAnimationFrame(() => ((drawn = drawing), watch()));
    });
    window.alert = (text) => window.seen.push([text, drawn]);
  });
  const moves = solveBreadthFirst(await tilesOn(page));
  await press(page, moves.slice(0, -1));
  await board(page).evaluate(
    (grid, last) => {
      for (const key of [last, 'ArrowDown', 'ArrowRight'])
        grid.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    },
    moves.at(-1) === 'up' ? 'ArrowUp' : 'ArrowLeft',
  );
  await expect(page.getByText('Moves: 0')).toBeVisible();
  expect(await page.evaluate(() => window.seen)).toEqual([['Correct!', '12345678']]);
  await expect(page.getByText(`Solved in ${moves.length} moves`)).toBeVisible();
  await expect(board(page)).toBeFocused();
  await goTo(page, 'Home');
  await expectTally(page, 6);
});

test('only a tile beside the blank slides, and Restart goes back', async ({ page }) => {
  await open(page, `/slido/?seed=${seedWithBlankAt(3)}`);
  const first = await tilesOn(page);
  await page.keyboard.press('ArrowDown');
  await cell(page, 2).click();
  const { x, y } = await centreOf(cell(page, 8));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 60, y);
  await page.mouse.up();
  expect(await tilesOn(page)).toEqual(first);
  await expect(button(page, 'Reset')).toBeDisabled();

  await cell(page, 4).click();
  expect(await tilesOn(page)).toEqual(slide(first, 'left'));
  await expect(page.getByText('Moves: 1')).toBeVisible();
  await expect(button(page, 'Reset')).toBeEnabled();
  await button(page, 'Restart').click();
  expect(await tilesOn(page)).toEqual(first);
  await expect(page.getByText('Moves: 0')).toBeVisible();
});

test('a listener hears the rows of a new position, and each slide', async ({ page }) => {
  await open(page, '/slido/?tiles=867254301');
  const spoken = page.locator('main [aria-live]');
  const rows = 'Row 1: 8, 6, 7. Row 2: 2, 5, 4. Row 3: 3, gap, 1.';
  await expect(board(page)).toHaveAccessibleDescription(rows);
  await press(page, ['down']);
  await expect(spoken).toHaveText('5 slid down. Gap at row 2, column 2.');
  await press(page, ['left', 'up']);
  await button(page, 'Restart').click();
  await expect(spoken).toHaveText(rows);
});

test('on a phone on its side, the board and its buttons show together', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await open(page, '/slido/');
  const [grid, hint] = [await board(page).boundingBox(), await button(page, 'Hint').boundingBox()];
  expect(hint.y + hint.height - grid.y).toBeLessThanOrEqual(360 - 80);
});

test('Solve ends the round with no alert and no win', async ({ page, alerts }) => {
  await open(page, '/slido/');
  await button(page, 'Solve').click();
  await expect(page.getByText('In place: 8 of 8')).toBeVisible();
  await press(page, ['down']);
  expect(await tilesOn(page)).toEqual(solvedTiles(3));
  for (const name of ['Solve', 'Restart']) await expect(button(page, name)).toBeDisabled();
  await button(page, 'Reset').click();
  await expect(button(page, 'Solve')).toBeEnabled();
  await goTo(page, 'Home');
  await expectTally(page, 5);
  expect(alerts).toEqual([]);
});

test('the size, picture, numbers and preview can be changed', async ({ page }) => {
  await open(page, '/slido/');
  await button(page, '4×4').click();
  await expect(page).toHaveURL(/\?size=4$/);
  await expect(page.getByText(/In place: \d+ of 15/)).toBeVisible();
  await button(page, 'Options').click();
  await page.getByLabel('Rocket').check();
  await page.getByLabel('Show tile numbers').uncheck();
  await page.reload();
  await expect(board(page)).toHaveText('');
  await button(page, 'Show solution').click();
  await expect(page.getByAltText('The finished picture')).toHaveAttribute('src', /rocket/);
  await button(page, 'Hide solution').click();
  await expect(page.getByAltText('The finished picture')).toHaveCount(0);
  await goTo(page, 'Slido');
  await expect(page.getByRole('gridcell')).toHaveCount(9);
});

test('a dialog keeps its keys', async ({ page }) => {
  await open(page, `/slido/?seed=${seedWithBlankAt(4)}`);
  const first = await tilesOn(page);
  await board(page).focus();
  await button(page, 'How to play').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Escape');
  expect(await tilesOn(page)).toEqual(first);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a swipe and taps win it', async ({ page, alerts }) => {
    await open(page, `/slido/?seed=${seedWithBlankAt(4)}`);
    const first = await tilesOn(page);
    await swipe(page, cell(page, 1), 0, 150);
    let tiles = slide(first, 'down');
    expect(await tilesOn(page)).toEqual(tiles);

    for (const direction of solveBreadthFirst(tiles)) {
      await cell(page, cellToSlide(tiles, direction)).tap();
      tiles = slide(tiles, direction);
    }
    await expect.poll(() => alerts).toEqual(['Correct!']);
  });
});
