import { range } from '@/lib/engine/grid';
import { slido } from '@/lib/games/slido/classic';
import { cellToSlide, slide } from '@/lib/games/slido/tiles';
import { solveBreadthFirst } from '../support/bots';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  expectTally,
  chooseLevel,
  fromMenu,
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

test('a typed position’s board and its current move are in view together', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, '/slido/?tiles=867254301');
  for (let move = 0; move < 12; move++) await button(page, 'Next move').click();
  await expect(page.getByText('12 of 31')).toBeInViewport({ ratio: 1 });
  await expect(board(page)).toBeInViewport({ ratio: 1 });
});

test('the size, picture, numbers and preview can be changed', async ({ page }) => {
  await open(page, '/slido/');
  await chooseLevel(page, 'Classic', '4×4');
  await expect(page).toHaveURL(/\?size=4$/);
  await expect(page.getByText(/In place: \d+ of 15/)).toBeVisible();
  await fromMenu(page, 'Options');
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

test('a double-click on the menu’s button leaves the menu open', async ({ page }) => {
  await open(page, '/slido/');
  await fromMenu(page, 'Close');
  await button(page, 'Menu').dblclick({ delay: 60 });
  await button(page, 'How to play').dblclick({ delay: 60 });
  await expect(page.getByRole('dialog', { name: 'How to play' })).toBeVisible();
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
