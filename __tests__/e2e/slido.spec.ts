import { range } from '@/lib/engine/grid';
import { slido } from '@/lib/games/slido/rules';
import { cellToSlide, slide } from '@/lib/games/slido/tiles';
import { solveBreadthFirst } from '../support/bots';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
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

test('on a phone on its side, the board and its buttons show together', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await open(page, '/slido/');
  const [grid, hint] = [await board(page).boundingBox(), await button(page, 'Hint').boundingBox()];
  expect(hint.y + hint.height - grid.y).toBeLessThanOrEqual(360 - 80);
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
