import { followMethod } from '@/lib/games/slido/method/method';
import { isSolved } from '@/lib/games/slido/tiles';
import { expect, test } from './fixtures';
import { button, expectTally, chooseLevel, fromMenu, goTo, open, press, tilesOn } from './helpers';

const EIGHTY_MOVES = '0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1';

/** Counts the questions put to workers, and the workers ended. */
const spyOnWorkers = (page) =>
  page.addInitScript(() => {
    window.calls = { postMessage: 0, terminate: 0 };
    for (const name of Object.keys(window.calls)) {
      const real = Worker.prototype[name];
      Worker.prototype[name] = function (...args) {
        window.calls[name]++;
        return real.apply(this, args);
      };
    }
  });

test('hints win a 4×4 by the method, with no question to a worker', async ({ page, alerts }) => {
  await spyOnWorkers(page);
  await open(page, '/slido/?size=4&seed=3');
  const shortest = Number((await page.getByText(/Shortest: \d+/).innerText()).match(/\d+/));
  const asked = await page.evaluate(() => window.calls.postMessage);
  const moves = followMethod(await tilesOn(page), isSolved).length;
  for (let move = 1; move <= moves; move++) {
    await button(page, 'Hint').dispatchEvent('click');
    if (move === moves) expect(await page.evaluate(() => window.calls.postMessage)).toBe(asked);
    await page.locator('[data-hint]').dispatchEvent('click');
  }
  await expect.poll(() => alerts).toEqual(['Correct!']);
  await expect(page.getByText(`Solved in ${moves} moves, shortest ${shortest}`)).toBeVisible();
});

test('a hard 4×4 is only Found, shows its progress, and stops when it is left', async ({
  page,
}) => {
  await spyOnWorkers(page);
  await open(page, `/slido/?tiles=${EIGHTY_MOVES}`);
  await expect(page.getByText(/Found: \d+/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/At least \d+; \d+ million/);
  await expect(page.getByText('Shortest:')).toHaveCount(0);
  await chooseLevel(page, 'Classic', '3×3');
  await expect.poll(() => page.evaluate(() => window.calls.terminate)).toBe(1);
  await expect(page.getByText(/Shortest: ([12]?\d|3[01])$/)).toBeVisible();
});

test('Reset during a search leaves the new board its own answer', async ({ page }) => {
  await open(page, `/slido/?tiles=${EIGHTY_MOVES}`);
  await expect(page.getByRole('progressbar')).toHaveAccessibleName(/At least/);
  await press(page, ['up']);
  await button(page, 'Hint').click();
  await button(page, 'Reset').click();
  const dealt = await tilesOn(page);
  await expect(page.getByText(/Shortest: [3-6]\d$/)).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('[data-hint]')).toHaveCount(0);
  expect(await tilesOn(page)).toEqual(dealt);
});

test('a typed position is checked, listed and stepped through, and counts no win', async ({
  page,
  alerts,
}) => {
  await open(page, '/slido/');
  await fromMenu(page, 'Enter a position');
  await page.keyboard.type('1 2 3 / 4 5 6 / 8 7 _');
  await expect(page.getByRole('img', { name: /Row 3: 8, 7, gap/ })).toBeVisible();
  await expect(page.getByText(/unsolvable with the gap last/)).toBeVisible();
  await page.getByRole('textbox').fill('1 1 3 4 5 6 7 8 0');
  await button(page, 'Use this position').click();
  await expect(page.getByText(/repeats tile 1/)).toBeVisible();
  await page.getByRole('textbox').fill('1 2 3\n4 _ 6\n7 5 8');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\?tiles=1,2,3,4,0,6,7,5,8$/);
  await expect(page.getByRole('listitem')).toHaveText(['Tile 5 up', 'Tile 8 left']);
  for (const name of ['Next move', 'Previous move', 'Next move', 'Next move'])
    await button(page, name).click();
  await expect.poll(() => alerts).toEqual(['Correct!']);
  await expect(page.getByText('Practice: 2 of 2')).toBeVisible();
  await goTo(page, 'Home');
  await expectTally(page, 5);
});

test('a position with the gap first in its goal is one move from it', async ({ page, alerts }) => {
  await open(page, '/slido/');
  await fromMenu(page, 'Enter a position');
  await page.keyboard.insertText('1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15');
  await expect(page.getByText('it can be solved with the gap first.')).toBeVisible();
  await button(page, 'Gap first').click();
  await button(page, 'Use this position').click();
  await expect(page).toHaveURL(/&goal=first$/);
  await expect(page.getByRole('listitem')).toHaveText(['Tile 1 right']);
  await button(page, 'Next move').click();
  await expect.poll(() => alerts).toEqual(['Correct!']);
});

test('a list of moves stays while its proof runs, and the shortest is offered', async ({
  page,
}) => {
  await open(page, '/slido/?tiles=14,13,15,7,11,12,9,5,6,0,2,1,4,8,3,10');
  const moves = page.getByRole('listitem');
  await moves.first().waitFor();
  const listed = await moves.allInnerTexts();
  expect(listed.length).toBeGreaterThan(65);
  await button(page, 'Start again with 65 moves').waitFor();
  expect(await moves.allInnerTexts()).toEqual(listed);
  await button(page, 'Start again with 65 moves').click();
  await expect(moves).toHaveCount(65);
});

test('a reload comes back to the same list, at the same step', async ({ page }) => {
  await open(page, '/slido/?tiles=14,13,15,7,11,12,9,5,6,0,2,1,4,8,3,10');
  const moves = page.getByRole('listitem');
  for (let step = 0; step < 20; step++) await button(page, 'Next move').click();
  const [listed, tiles] = [await moves.allInnerTexts(), await tilesOn(page)];
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect(page.getByText(`Practice: 20 of ${listed.length}`)).toBeVisible();
    expect([await moves.allInnerTexts(), await tilesOn(page)]).toEqual([listed, tiles]);
  }
  await button(page, 'Previous move').click();
  await expect(page.getByText('Practice: 19 of')).toBeVisible();
});

test('with no solver, the page says so, and Hint and Solve still work', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = function () {
      throw new Error('no worker');
    };
  });
  await open(page, '/slido/?size=4');
  await expect(page.getByText('Solver: off')).toBeVisible();
  await button(page, 'Hint').click();
  await expect(page.locator('[aria-current="step"]')).toBeVisible();
  await button(page, 'Solve').click();
  await expect(page.getByText('In place: 15 of 15')).toBeVisible();
});

test('a position in the address opens, or gives its reason', async ({ page }) => {
  await open(page, '/slido?tiles=8+6+7/2+5+4/3+x+1');
  expect(await tilesOn(page)).toEqual([8, 6, 7, 2, 5, 4, 3, 0, 1]);
  await expect(page.getByText('Shortest: 31')).toBeVisible();
  await open(page, '/slido?size=4&tiles=R2D3');
  expect(await tilesOn(page)).toEqual([1, 0, 3, 4, 5, 2, 7, 8, 9, 6, 11, 12, 13, 10, 14, 15]);
  await open(page, '/slido?tiles=1,2,3');
  await expect(page.getByText(/This has 3/)).toBeVisible();
  expect(await tilesOn(page)).toHaveLength(9);
});
