/** @jest-environment jsdom */
import { screen } from '@testing-library/react';
import { Crusho } from '@/components/crusho/Crusho';
import { validSwaps } from '@/lib/games/crusho/board';
import { cellName } from '@/lib/games/crusho/names';
import { crushoEndless as game, dueAction } from '@/lib/games/crusho/rules';
import { button, cell, click, labels, open, pass, press, shows, user } from '../support/screen';

const FIRST = game.deal({ seed: 5 });
const [SWAP] = validSwaps(FIRST.board);
const settled = (state) => (dueAction(state) ? settled(game.step(state, dueAction(state))) : state);
const colours = () => labels().map((label) => label.split(' ')[1]);
const box = () => screen.getByLabelText('Candy');
const hinted = () => document.querySelectorAll('[data-hint]').length;

async function swapOnBoard() {
  await user.click(cell(SWAP.cell));
  await press(SWAP.direction === 'right' ? '{ArrowRight}' : '{ArrowDown}');
  for (let steps = 0; steps < 10; steps++) await pass();
}

beforeEach(() => open(Crusho, '?seed=5'));

test('a typed swap waits for Crush Once, and allows no other meanwhile', async () => {
  expect(button('Crush Once').disabled).toBe(true);
  await user.type(box(), ` ${cellName(SWAP.cell, 8).toUpperCase()} `);
  await click(`Move ${SWAP.direction}`);
  await pass(5000);
  const swapped = game.step(FIRST, SWAP);
  expect([colours(), button('Show Move').disabled]).toEqual([swapped.board, true]);
  await click('Crush Once');
  expect(colours()).toEqual(game.step(swapped, 'crush').board);
});

test('a swap on the board cascades by itself', async () => {
  await swapOnBoard();
  const { board, gained, score } = settled(game.step(FIRST, SWAP));
  expect(colours()).toEqual(board);
  shows(`Crushed ${gained} candies, for ${score} in all.`);
});

test('a hint does not outlive an undo, nor a selection its round', async () => {
  await swapOnBoard();
  await click('Show Move');
  expect(hinted()).toBeGreaterThanOrEqual(3);
  await press('{Control>}zy{/Control}');
  shows(/The score is now [1-9]/);
  expect(hinted()).toBe(0);
  await user.type(box(), 'a1');
  await click('New Game');
  expect(box().value).toBe('');
});
