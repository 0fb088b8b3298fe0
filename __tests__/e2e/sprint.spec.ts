import { tetroSprint } from '@/lib/games/tetro/modern';
import { playTetromino } from '../support/bots';
import { expect, test } from './fixtures';
import {
  board,
  button,
  centreOf,
  fromMenu,
  labels,
  open,
  PHONE,
  press,
  result,
  stopClock,
} from './helpers';

const [, ...MOVES] = playTetromino(tetroSprint, 1);

async function expectWin(page) {
  await expect(page.getByText('Rows: 40 of 40')).toBeVisible();
  await expect
    .poll(() => page.clock.runFor(50).then(() => result(page).getByText('You won').count()))
    .toBe(1);
}

test('a sprint is won with rebound keys', async ({ page }) => {
  const keys = { left: 'j', right: 'l', turn: 'i', drop: 'k' };
  await stopClock(page);
  await open(page, '/tetro/?level=sprint&seed=1');
  await fromMenu(page, 'Handling');
  for (const [action, name] of Object.entries({
    left: /^Left/,
    right: /^Right/,
    turn: /^Rotate clockwise/,
    drop: /^Drop/,
  })) {
    await page.getByRole('group', { name: 'Keys' }).getByRole('button', { name }).click();
    await page.keyboard.press(keys[action]);
  }
  await page.reload();
  await press(page, ['start', ...MOVES.map((action) => keys[action])]);
  await expectWin(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taking another input’s key says so where it can be seen', async ({ page }) => {
    await open(page, '/tetro/?level=sprint&seed=1');
    await fromMenu(page, 'Handling');
    await button(page, 'Set keys for a keyboard').tap();
    await page.getByRole('group', { name: 'Keys' }).getByRole('button', { name: /^Left/ }).tap();
    await page.keyboard.press('r');
    await expect(page.getByText('R is the key for Deal again.')).toBeInViewport({ ratio: 1 });
  });

  test('a tap on a key or a pad is one step, though the page stalls before it hears the end', async ({
    page,
  }) => {
    const leftmost = async () =>
      Math.min(...(await labels(page)).flatMap((one, at) => (one === 'falling' ? at % 10 : [])));
    await open(page, '/tetro/?level=sprint&seed=1');
    // One row down, all of the piece is on the board.
    await press(page, ['start', 'down']);
    for (const kind of ['key', 'pointer']) {
      const before = await leftmost();
      await button(page, 'Right').evaluate((pad, name) => {
        const [down, up] = ['down', 'up'].map(
          (way) =>
            new (name === 'key' ? KeyboardEvent : PointerEvent)(name + way, {
              key: 'ArrowRight',
              code: 'ArrowRight',
              bubbles: true,
            }),
        );
        pad.dispatchEvent(down);
        for (const end = performance.now() + 300; performance.now() < end;);
        pad.dispatchEvent(up);
      }, kind);
      await expect.poll(leftmost, kind).toBe(before + 1);
    }
  });

  test('a sprint is won by touch alone', async ({ page }) => {
    await stopClock(page);
    await open(page, '/tetro/?level=sprint&seed=1');
    await board(page).tap();
    const spots = { turn: await centreOf(board(page)) };
    for (const [action, name] of Object.entries({ left: 'Left', right: 'Right', drop: 'Drop' }))
      spots[action] = await centreOf(button(page, name));
    for (const action of MOVES) await page.touchscreen.tap(spots[action].x, spots[action].y);
    await expectWin(page);
  });

  test('with a four-digit score or a large default font, the pads stay in place and in view', async ({
    page,
  }) => {
    await stopClock(page);
    for (const [width, height] of [
      [667, 325],
      [844, 340],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await open(page, '/tetro/?level=marathon&seed=1');
      const before = await button(page, 'Drop').boundingBox();
      await page.getByText('Score:').evaluate((name) => (name.nextSibling.textContent = '12345'));
      await page.addStyleTag({ content: 'html { font-size: 32px }' });
      expect(await button(page, 'Drop').boundingBox()).toEqual(before);
      await expect(button(page, 'Drop')).toBeInViewport({ ratio: 1 });
    }
  });
});
