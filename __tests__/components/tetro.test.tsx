/** @jest-environment jsdom */
import { fireEvent } from '@testing-library/react';
import { Tetro } from '@/components/tetro/Tetro';
import { button, cell, click, labels, open, pass, press, shows, user } from '../support/screen';

/** The falling piece's top left cell, as ten times its row plus its column. */
const pieceAt = () => labels().indexOf('falling');

function setHidden(value) {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  fireEvent(document, new Event('visibilitychange'));
}

let view;
beforeEach(async () => {
  view = await open(Tetro, '?seed=1');
  await pass(3000);
  expect(pieceAt()).toBe(-1);
  for (let clicks = 0; clicks < 5; clicks++) await user.click(cell(50));
});
afterEach(() => user.keyboard('{/ArrowRight}{/Space}'));

test('five clicks start one timer, and leaving the page stops it', async () => {
  await pass(2000);
  expect(pieceAt()).toBe(20);
  view.unmount();
  await pass(200_000);
  expect([alert.mock.calls, jest.getTimerCount()]).toEqual([[], 0]);
});

test('a held key acts at once, waits, and then repeats until it is let go', async () => {
  await press('{ArrowRight>}');
  await pass(199);
  expect(pieceAt()).toBe(1);
  await pass(141);
  expect(pieceAt()).toBe(4);
  await press('{/ArrowRight}');
  await pass(500);
  expect(pieceAt()).toBe(4);
});

test('holding Right and tapping Left goes on to the right', async () => {
  await press('{ArrowRight>}{ArrowLeft}');
  await pass(140);
  expect(pieceAt()).toBe(2);
});

test('a held Space drops once', async () => {
  const cells = labels().filter((label) => label === 'falling').length;
  await press('[Space>5]');
  await pass(900);
  expect(labels().filter((label) => label === 'locked')).toHaveLength(cells);
});

test('a hidden tab pauses it, with no catching up and no stuck key', async () => {
  await press('{ArrowRight>}');
  setHidden(true);
  shows('Paused');
  await pass(60_000);
  setHidden(false);
  await press('p');
  await pass(1000);
  expect(pieceAt()).toBe(11);
});

test.each([
  ['Escape', () => press('{Escape}')],
  ['leaving the window', () => fireEvent.blur(window)],
  ['a dialog', () => click('Menu').then(() => click('Close'))],
])('%s pauses it', async (_, interrupt) => {
  await interrupt();
  await pass(5000);
  expect(pieceAt()).toBe(0);
  await click('Continue');
  await pass(1000);
  expect(pieceAt()).toBe(10);
});

test('a pad repeats while it is held', async () => {
  await user.pointer({ keys: '[TouchA>]', target: button('Right') });
  await pass(270);
  await user.pointer({ keys: '[/TouchA]', target: button('Right') });
  await pass(300);
  expect(pieceAt()).toBe(3);
});

test('Reset waits for a click, and Resume comes back paused', async () => {
  await click('Reset');
  await pass(3000);
  expect(pieceAt()).toBe(-1);
  await click('Resume');
  await pass(3000);
  shows('Paused');
  expect(pieceAt()).toBe(0);
});
