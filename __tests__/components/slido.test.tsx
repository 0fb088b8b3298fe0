/** @jest-environment jsdom */
import { fireEvent, screen, within } from '@testing-library/react';
import { NUMBERS } from '@/lib/games/slido/manifest';
import { Slido } from '@/components/slido/Slido';
import { forgetList } from '@/components/slido/useListedSolution';
import { slide, solvedTiles } from '@/lib/games/slido/tiles';
import { solveBreadthFirst } from '../support/bots';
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
  storedPlayer,
  storedResults,
} from '../support/screen';

const tiles = () => labels().map((label) => Number(label.slice(5)));
const NEAR = [1, 2, 3, 0, 5, 6, 4, 7, 8];

beforeEach(forgetList);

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
  expect([alert.mock.calls, storedResults()]).toMatchObject([[], [{ outcome: 'lost' }]]);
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

test('one step back rejoins the list after a stray tile, and Hint follows the list', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  await press('{ArrowLeft}');
  shows('Go back to rejoin');
  await click('Previous move');
  shows('Tile 4 upPractice: 0 of 3');
  await click('Hint');
  shows('Slide tile 4 up.');
});

test('the last move of a list leaves the solved board and the list', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  for (let move = 0; move < 3; move++) await click('Next move');
  await pass(5000);
  expect([tiles(), alert.mock.calls]).toEqual([solvedTiles(3), [['Correct!']]]);
  shows(/SolvedPractice: 3 of 3.*Tile 4 upTile 7 leftTile 8 left/);
});

test('a scramble in notation is read at the chosen size', async () => {
  await open(Slido);
  await fromMenu('Enter a position');
  await user.keyboard('R2D3');
  await click('Use this position');
  shows('From a solved 3×3, move 2 (D3) cannot be made.');
  await user.click(
    within(screen.getByRole('dialog', { name: 'Enter a position' })).getByText('4×4'),
  );
  await click('Use this position');
  expect(tiles()).toEqual([1, 0, 3, 4, 5, 2, 7, 8, 9, 6, 11, 12, 13, 10, 14, 15]);
});

test('a list of moves is copied in notation', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  await click('Copy moves');
  expect(await navigator.clipboard.readText()).toBe('UL2');
});

test.each(['Solve', 'Scramble', 'Reset'])('in a daily, %s asks first', async (name) => {
  await open(Slido, '?day=today');
  await press('{ArrowUp}{ArrowDown}');
  const played = tiles();
  await click(name);
  await click('Keep playing');
  await pass(3000);
  expect(tiles()).toEqual(played);
  await click(name);
  await click(name === 'Solve' ? 'Give up' : 'Leave');
  await pass(3000);
  expect(tiles()).not.toEqual(played);
});

test('Details brings the finished board back, and closing it the next deal', async () => {
  await open(Slido, '?seed=1');
  const keys = solveBreadthFirst(tiles()).map(
    (way) => `{Arrow${way[0].toUpperCase()}${way.slice(1)}}`,
  );
  await press(keys.join(''));
  await pass(1000);
  const dealt = tiles();
  await click('Details');
  expect(tiles()).toEqual(solvedTiles(3));
  shows(`Moves: ${keys.length}`);
  await click('Close result');
  expect(tiles()).toEqual(dealt);
});

test('a dialog keeps its keys', async () => {
  await open(Slido, `?tiles=${NEAR}`);
  await press('x');
  await fromMenu('How to play');
  await user.keyboard('{ArrowDown}');
  expect(tiles()).toEqual(NEAR);
});

test('a hint names no number while the numbers are hidden', async () => {
  storedPlayer().choose('setting', NUMBERS.id, false);
  await open(Slido, '?seed=1');
  await click('Hint');
  shows(/the ringed tile/);
  expect(document.querySelectorAll('[data-hint]')).toHaveLength(1);
});

test('a double-click on the menu leaves it open', async () => {
  await open(Slido, '?seed=1');
  await click('Menu');
  fireEvent.pointerDown(document.querySelector('dialog'));
  fireEvent.click(document.querySelector('dialog'), { detail: 2 });
  expect(document.querySelector('dialog').open).toBe(true);
});
