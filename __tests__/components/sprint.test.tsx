/** @jest-environment jsdom */
import { fireEvent, screen } from '@testing-library/react';
import { nameFeat } from '@/components/tetro/feats';
import { Tetro } from '@/components/tetro/Tetro';
import { tetroSprint } from '@/lib/games/tetro/modern';
import { playTetromino } from '../support/bots';
import {
  button,
  cell,
  click,
  closeDialogs,
  fromMenu,
  labels,
  open,
  pass,
  press,
  shows,
  user,
} from '../support/screen';

const pieceAt = () => labels().indexOf('falling');
const locked = () => labels().filter((label) => label === 'locked').length;

/** A finger goes through these points, each `[x, y, milliseconds after the last]`. */
async function stroke(...points) {
  const send = (type, [clientX, clientY]) =>
    fireEvent(
      cell(0),
      Object.defineProperties(new MouseEvent(type, { bubbles: true, clientX, clientY }), {
        pointerId: { value: 2 },
        timeStamp: { value: Date.now() },
      }),
    );
  send('pointerdown', [0, 0]);
  for (const point of points) {
    await pass(point[2]);
    send('pointermove', point);
  }
  send('pointerup', points.at(-1) ?? [0, 0]);
  await pass();
}

beforeEach(async () => {
  await open(Tetro, '?level=sprint&seed=1');
  await press('{Enter}{ArrowDown}');
});

test('70px down over a second is a soft drop, which does not lock', async () => {
  const start = pieceAt();
  await stroke(...[1, 2, 3, 4, 5, 6, 7].map((step) => [0, 10 * step, 140]));
  expect([pieceAt() - start, locked()]).toEqual([30, 0]);
});

test('one stroke steers and then flicks down; a flick up holds', async () => {
  await stroke([-40, 0, 100], [-110, 0, 100], [-110, 5, 200], [-112, 60, 40]);
  expect(locked()).toBe(4);
  expect(labels().some((label, place) => label === 'locked' && place % 10 === 0)).toBe(true);
  await stroke([0, -20, 20], [0, -60, 20]);
  expect(screen.getByRole('group', { name: 'Held' }).querySelector('[role="img"]')).toBeTruthy();
});

test('a tap on the board turns while the other thumb holds Left', async () => {
  await user.pointer({ keys: '[TouchA>]', target: button('Left') });
  const shape = () =>
    labels().flatMap((label, place) => (label === 'falling' ? place - pieceAt() : []));
  const before = shape();
  await stroke();
  expect(shape()).not.toEqual(before);
  await user.pointer({ keys: '[/TouchA]', target: button('Left') });
});

test('a thumb that only rests does not turn the piece', async () => {
  const before = labels();
  await stroke([0, 0, 700]);
  expect(labels()).toEqual(before);
});

test('a flick that begins as a piece locks by itself drops nothing', async () => {
  await pass(17_000);
  while (locked() === 0) await pass(20);
  await stroke([0, 10, 60], [0, 60, 60], [0, 110, 50]);
  expect(locked()).toBe(4);
});

test('R deals again, and the new round is running', async () => {
  await press(' r');
  await pass(1000);
  expect(locked()).toBe(0);
  shows('Time: 0:00.9');
  expect(button('Pause')).toBeTruthy();
});

test('a rebound key works, the old one does not, and the help shows it', async () => {
  await fromMenu('Handling');
  await click(/^Drop ?Space/);
  await user.keyboard('cc');
  await closeDialogs();
  await press('p ');
  expect(locked()).toBe(0);
  await press('c');
  expect(locked()).toBe(4);
  await fromMenu('How to play');
  shows(/CDrop.*SpaceHold/);
});

test('the tenth row shows its time, and a loss shows how far it got', async () => {
  const keys = { left: '{ArrowLeft}', right: '{ArrowRight}', turn: 'x', drop: ' ', start: '' };
  await pass(900);
  await press(
    playTetromino(tetroSprint, 1, ({ rows }) => rows >= 10)
      .map((action) => keys[action])
      .join(''),
  );
  shows('10 rows in 0:00.90');
  await press(' '.repeat(20));
  await pass(100);
  expect(screen.getByRole('region', { name: 'Result' }).textContent).toMatch(
    /1\d of 40 rows in 0:00\.90/,
  );
});

test.each([
  [{ rows: 2, spin: 'full', backToBack: true }, ['Back-to-back', 'T-spin double']],
  [{ rows: 0, spin: 'mini' }, ['Mini T-spin']],
  [{ rows: 4, run: 2, emptied: true }, ['Tetro!', 'Run of 3', 'Empty board!']],
  [{ rows: 1 }, []],
])('%j is named %j', (feat, names) => {
  expect(nameFeat({ spin: 'none', run: 0, backToBack: false, emptied: false, ...feat })).toEqual(
    names,
  );
});
