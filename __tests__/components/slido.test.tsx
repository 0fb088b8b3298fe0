/** @jest-environment jsdom */
import { fireEvent } from '@testing-library/react';
import { NUMBERS } from '@/lib/games/slido/manifest';
import { setSetting } from '@/lib/stores/settings';
import { Slido } from '@/components/slido/Slido';
import { slide, solvedTiles } from '@/lib/games/slido/tiles';
import { results } from '@/lib/stores/results';
import {
  button,
  cell,
  click,
  fromMenu,
  labels,
  open,
  pass,
  press,
  shows,
  user,
} from '../support/screen';

const tiles = () => labels().map((label) => Number(label.slice(5)));
const NEAR = [1, 2, 3, 0, 5, 6, 4, 7, 8];

test('only a tile beside the gap slides; keys wait for the focus; Restart goes back', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  await user.keyboard('{ArrowDown}');
  await user.click(cell(2));
  expect([tiles(), button('Reset').disabled]).toEqual([NEAR, true]);
  await user.click(cell(4));
  expect([tiles(), button('Reset').disabled]).toEqual([slide(NEAR, 'left'), false]);
  shows('Moves: 1');
  await click('Restart');
  expect(tiles()).toEqual(NEAR);
  shows('Moves: 0');
});

test('a listener hears each slide, and the rows of a new position', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  const spoken = () => document.querySelector('main [aria-live]').textContent;
  await press('{ArrowDown}');
  expect(spoken()).toBe('1 slid down. Gap at row 1, column 1.');
  await click('Restart');
  expect(spoken()).toBe('Row 1: 1, 2, 3. Row 2: gap, 5, 6. Row 3: 4, 7, 8.');
});

test('Solve plays move by move, and ends the round with no alert and no win', async () => {
  await open(Slido, '?size=4&seed=1');
  const first = tiles();
  await pass(300);
  await click('Solve');
  await pass(1000);
  expect([first, solvedTiles(4)]).not.toContainEqual(tiles());
  await pass(1900);
  await press('{ArrowDown}');
  expect(tiles()).toEqual(solvedTiles(4));
  for (const name of ['Solve', 'Restart', 'Hint', 'Undo']) expect(button(name).disabled).toBe(true);
  expect([alert.mock.calls, Object.values(results.all())]).toMatchObject([
    [],
    [{ outcome: 'lost' }],
  ]);
});

test('a Solve that is playing never touches the next board', async () => {
  await open(Slido, '?size=4&seed=1');
  await click('Solve');
  await pass(500);
  await click('Reset');
  const dealt = tiles();
  await pass(5000);
  expect(tiles()).toEqual(dealt);
});

test('Previous move goes back along the list, however the place was reached', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  await click('Next move');
  await click('Next move');
  await press('{ArrowRight}');
  shows('1 of 3');
  await click('Previous move');
  shows('0 of 3');
});

test('a dialog keeps its keys', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  await press('x');
  await fromMenu('How to play');
  await user.keyboard('{ArrowDown}');
  expect(tiles()).toEqual(NEAR);
});

test('a hint names no number while the numbers are hidden', async () => {
  setSetting(NUMBERS, false);
  await open(Slido, '?seed=1');
  await click('Hint');
  shows(/Slide the marked tile (up|down|left|right)\./);
  expect(document.querySelectorAll('[data-hint]')).toHaveLength(1);
});

test('a double-click on the menu leaves it open', async () => {
  await open(Slido, '?seed=1');
  await click('Menu');
  fireEvent.pointerDown(document.querySelector('dialog'));
  fireEvent.click(document.querySelector('dialog'), { detail: 2 });
  expect(document.querySelector('dialog').open).toBe(true);
});
