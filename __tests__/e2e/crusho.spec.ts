import { neighbour, range } from '@/lib/engine/grid';
import { afterSwap, cellsInLines, COLOURS, fallsAfter, validSwaps } from '@/lib/games/crusho/board';
import { cellName } from '@/lib/games/crusho/names';
import { crushoEndless as game, dueAction } from '@/lib/games/crusho/rules';
import { expect, test } from './fixtures';
import {
  board,
  button,
  cell,
  centreOf,
  chooseLevel,
  labels,
  open,
  overflowOf,
  PHONE,
  setHidden,
  swapByKeys,
  swipe,
} from './helpers';

const settled = (state) => (dueAction(state) ? settled(game.step(state, dueAction(state))) : state);
const box = (page) => page.getByRole('textbox', { name: 'Candy' });
const score = (page) => page.getByText(/^Score: \d+$/);
const setVariable = (page, name, value) =>
  page.evaluate(
    ([key, text]) => document.documentElement.style.setProperty(key, text),
    [name, value],
  );

async function expectState(page, state) {
  await expect(score(page)).toHaveText(`Score: ${state.score}`);
  await expect
    .poll(async () => (await labels(page)).map((label) => label.split(' ')[1]))
    .toEqual(state.board);
}

async function typeSwap(page, { cell: from, direction }, size = 8) {
  await box(page).fill(cellName(from, size));
  await button(page, `Move ${direction}`).click();
}

async function dragSwap(page, { cell: from, direction }, cells = 1) {
  const { x, y } = await centreOf(cell(page, from));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(
    x + (direction === 'right' ? 50 * cells : 0),
    y + (direction === 'down' ? 50 * cells : 0),
    { steps: 3 },
  );
  await page.mouse.up();
}

/** Makes three moves by `move`, and checks the board against the rules after each. */
async function playThree(page, move) {
  await open(page, '/crusho/?seed=5');
  let state = game.deal({ seed: 5 });
  for (let turn = 0; turn < 3; turn++) {
    const swap = validSwaps(state.board)[0];
    await move(swap, game.step(state, swap));
    state = settled(game.step(state, swap));
    await expectState(page, state);
  }
  await expect(
    page.getByText(`Crushed ${state.gained} candies, for ${state.score} in all.`),
  ).toBeVisible();
  return state;
}

/** The first seed whose first valid swap passes a test. */
function findOpening(size, wanted) {
  for (const seed of range(2000)) {
    const state = game.deal({ seed, size });
    const swap = validSwaps(state.board)[0];
    if (wanted(game.step(state, swap))) return { seed, swap, after: game.step(state, swap) };
  }
}

test('the size is rounded down and clamped, and New Game keeps it', async ({ page }) => {
  for (const [text, size] of [
    ['2', 3],
    ['3', 3],
    ['10', 10],
    ['16', 10],
    ['abc', 8],
    ['', 8],
    ['7.5', 7],
  ]) {
    await open(page, `/crusho?size=${text}`);
    const first = await labels(page);
    expect(first).toHaveLength(size * size);
    expect(await board(page).boundingBox()).toMatchObject({ width: 400, height: 400 });
    await button(page, 'New Game').click();
    expect(await labels(page)).toHaveLength(size * size);
    expect(await labels(page)).not.toEqual(first);
  }
  await chooseLevel(page, 'Endless', '5×5');
  await expect(page.getByRole('gridcell')).toHaveCount(25);
});

test('the text box tells a cell, a cell with no move and no cell apart', async ({ page }) => {
  await open(page, '/crusho/?size=10&seed=1');
  for (const text of ['c10', ' C10 ']) {
    await box(page).fill(text);
    await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(/^c10 /);
    expect(await box(page).evaluate((input) => input.scrollWidth <= input.clientWidth)).toBe(true);
  }
  for (const text of ['z9', 'a0']) {
    await box(page).fill(text);
    await expect(box(page)).toHaveAccessibleDescription('No such cell: use a1 to j10');
    await expect(box(page)).toHaveCSS('border-style', 'dashed');
  }
  const candies = game.deal({ seed: 1, size: 10 }).board;
  const stuck = range(100).find((at) =>
    ['up', 'down', 'left', 'right'].every(
      (direction) => !afterSwap(candies, { cell: at, direction }),
    ),
  );
  await box(page).fill(cellName(stuck, 10));
  await expect(box(page)).toHaveAccessibleDescription(/has no valid move/);
  await expect(box(page)).toHaveCSS('border-style', 'solid');
  await expect(page.getByRole('button', { name: /^Move /, disabled: true })).toHaveCount(4);
});

test('it plays by text box, one crush at a time, and keeps the best score', async ({ page }) => {
  const end = await playThree(page, async (swap, swapped) => {
    await expect(button(page, 'Crush Once')).toBeDisabled();
    await typeSwap(page, swap);
    await expect(button(page, 'Crush Once')).toBeFocused();
    for (let state = swapped; dueAction(state) === 'crush'; state = game.step(state, 'crush')) {
      await expectState(page, state);
      await expect(button(page, 'Show Move')).toBeDisabled();
      await button(page, 'Crush Once').click();
    }
  });
  await page.reload();
  await expect(page.getByText(`Best: ${end.score}`)).toBeVisible();
});

test('it plays by mouse, where a long drag still swaps only the neighbour', ({ page }) =>
  playThree(page, (swap) => dragSwap(page, swap, 2)));

test('it plays by keys', ({ page }) => playThree(page, (swap) => swapByKeys(page, swap)));

test.describe('on a phone', () => {
  test.use(PHONE);
  test('it plays by swipes', ({ page }) =>
    playThree(page, ({ cell: from, direction }) =>
      swipe(page, cell(page, from), direction === 'right' ? 60 : 0, direction === 'down' ? 150 : 0),
    ));
  test('it plays by tap then tap', ({ page }) =>
    playThree(page, async (swap) => {
      await cell(page, swap.cell).tap();
      await cell(page, neighbour(swap.cell, swap.direction, 8)).tap();
    }));
});

test('the cursor shows once keys follow a click', async ({ page }) => {
  await open(page, '/crusho/?seed=1');
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveCSS('outline-style', 'none');
  for (const key of ['Escape', 'ArrowRight']) await page.keyboard.press(key);
  await expect(cell(page, 1)).toHaveCSS('outline-style', 'dashed');
});

test('a cascade completes under reduced motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await playThree(page, (swap) => dragSwap(page, swap));
});

/** Starts a cascade that stays in its first crush, and returns the state after the swap. */
async function startSlowCascade(page) {
  const { seed, swap, after } = findOpening(
    8,
    (state) => dueAction(game.step(state, 'crush')) === 'crush',
  );
  await open(page, `/crusho/?seed=${seed}`);
  await setVariable(page, '--duration-fade', '600s');
  await dragSwap(page, swap);
  await expectState(page, game.step(after, 'crush'));
  return after;
}

test('a slowed cascade waits for its animations, unless the tab is hidden', async ({ page }) => {
  const after = await startSlowCascade(page);
  await dragSwap(page, { cell: 0, direction: 'right' });
  await expectState(page, game.step(after, 'crush'));
  await setHidden(page, true);
  await expectState(page, settled(after));
});

test('New Game in the middle of a cascade gives a clean board and no late points', async ({
  page,
}) => {
  await startSlowCascade(page);
  await button(page, 'New Game').click();
  expect(await board(page).evaluate((grid) => grid.getAnimations({ subtree: true }).length)).toBe(
    0,
  );
  await expect(score(page)).toHaveText('Score: 0');
  await expect(score(page)).toHaveCSS('background-color', 'rgb(238, 231, 217)');
});

test('a wrong swap, or one across the edge, springs back', async ({ page }) => {
  await open(page, '/crusho/?seed=5');
  await setVariable(page, '--duration-move', '100s');
  const state = game.deal({ seed: 5 });
  const wrong = range(7)
    .map((at) => ({ cell: at, direction: 'right' }))
    .find((swap) => !game.step(state, swap));
  for (const [swap, springs] of [
    [wrong, 2],
    [{ cell: 15, direction: 'right' }, 1],
  ]) {
    await dragSwap(page, swap);
    await expect(page.locator('[data-motion="spring"]')).toHaveCount(springs);
    await expectState(page, state);
  }
});

test('three cells take three times as long to fall as one', async ({ page }) => {
  const falls = new Map();
  for (const cells of [1, 3]) {
    const { seed, swap } = findOpening(
      8,
      (state) => Math.max(...fallsAfter(cellsInLines(state.board), 8)) === cells,
    );
    await open(page, `/crusho/?seed=${seed}`);
    await setVariable(page, '--duration-fade', '600s');
    await typeSwap(page, swap);
    await button(page, 'Crush Once').click();
    const timings = await page
      .locator('[data-motion="fall"]')
      .evaluateAll((all) => all.map((one) => one.getAnimations()[0].effect.getTiming()));
    falls.set(cells, Math.round(Math.max(...timings.map(({ duration }) => duration))));
  }
  expect([...falls]).toEqual([
    [1, 100],
    [3, 300],
  ]);
});

test('there is one hint at a time, it is valid, and any button clears it', async ({ page }) => {
  await open(page, '/crusho/?seed=5');
  const hinted = page.locator('[role="gridcell"]:has([data-hint])');
  for (let again = 0; again < 5; again++) {
    await button(page, 'Show Move').click();
    const [, name, colour, direction] = (await page.getByText(/^Try /).innerText()).match(
      /Try (\w+) (\w+): move it (\w+)/,
    );
    const pulsing = await hinted.evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
    expect(pulsing).toContain(`${name} ${colour}`);
    expect(pulsing.filter((label) => !label.endsWith(colour))).toEqual([]);
    expect(await board(page).evaluate((grid) => grid.getAnimations({ subtree: true }).length)).toBe(
      pulsing.length,
    );
    await box(page).fill(name);
    await expect(button(page, `Move ${direction}`)).toBeEnabled();
  }
  await button(page, 'Menu').click();
  await expect(hinted).toHaveCount(0);
});

test('with no move left it says so and reshuffles', async ({ page }) => {
  const { seed, swap, after } = findOpening(
    3,
    (state) => dueAction(game.step(state, 'crush')) === 'shuffle',
  );
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, `/crusho/?size=3&seed=${seed}`);
  await typeSwap(page, swap, 3);
  await button(page, 'Crush Once').click();
  await expect(page.getByText(/No moves were left, so the board was reshuffled/)).toBeInViewport();
  await expectState(page, settled(after));
});

test('the score is readable in each of the six colours', async ({ page }) => {
  const luminance = (colour) =>
    colour
      .match(/\d+/g)
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
      .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const backgrounds = new Set();
  for (const colour of COLOURS) {
    const { seed, swap } = findOpening(
      8,
      (state) => game.step(state, 'crush').lastCrushed === colour,
    );
    await open(page, `/crusho/?seed=${seed}`);
    await typeSwap(page, swap);
    await button(page, 'Crush Once').click();
    const pair = await score(page).evaluate((label) => [
      getComputedStyle(label).color,
      getComputedStyle(label).backgroundColor,
    ]);
    expect(
      Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance)),
      colour,
    ).toBeGreaterThanOrEqual(4.5);
    backgrounds.add(pair[1]);
  }
  expect(backgrounds.size).toBe(6);
});

test('each candy is drawn in the colour that it is named after', async ({ page }) => {
  await open(page, '/crusho/?seed=5');
  const candies = game.deal({ seed: 5 }).board;
  for (const colour of COLOURS) {
    const picture = await cell(page, candies.indexOf(colour)).screenshot();
    const nearest = await page.evaluate(
      async ([bytes, names]) => {
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        const pixel = () => pen.getImageData(0, 0, 1, 1).data;
        pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), -28, -28);
        const drawn = pixel();
        const distanceTo = (name) => {
          pen.fillStyle = getComputedStyle(document.body).getPropertyValue(`--color-${name}`);
          pen.fillRect(0, 0, 1, 1);
          return Math.hypot(...[...pixel()].map((part, index) => part - drawn[index]));
        };
        return names.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
      },
      [[...picture], COLOURS],
    );
    expect(nearest).toBe(colour);
  }
});

test('it has three columns, a hybrid and one column, and never scrolls sideways', async ({
  page,
}) => {
  await open(page, '/crusho/?size=10');
  async function placesAt(width) {
    await page.setViewportSize({ width, height: 800 });
    const grid = await board(page).boundingBox();
    const placeOf = ({ x, y }) =>
      x < grid.x ? 'left' : x > grid.x + grid.width ? 'right' : y < grid.y ? 'above' : 'below';
    return [
      placeOf(await centreOf(score(page))),
      placeOf(await centreOf(button(page, 'Crush Once'))),
    ];
  }
  expect(await placesAt(1200)).toEqual(['left', 'right']);
  expect(await placesAt(700)).toEqual(['right', 'right']);
  expect(await placesAt(400)).toEqual(['above', 'below']);
  for (const width of [559, 899, ...range(81).map((step) => 200 + step * 20)]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await overflowOf(page), `at ${width}px`).toBe(0);
  }
});
