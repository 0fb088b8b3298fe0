/** @jest-environment jsdom */
import { fireEvent, screen } from '@testing-library/react';
import { Blanko } from '@/components/blanko/Blanko';
import { Crusho } from '@/components/crusho/Crusho';
import { Slido } from '@/components/slido/Slido';
import { dailyDeal } from '@/lib/engine/address';
import { OPPOSITE } from '@/lib/engine/grid';

import { blankoClassic } from '@/lib/games/blanko/classic';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { slido } from '@/lib/games/slido/classic';
import { fillBlanks, solveBreadthFirst } from '../support/bots';
import { button, click, labels, open, pass, press, shows, storedResults } from '../support/screen';

const SHORTEST = solveBreadthFirst(slido.deal({ seed: 1 }).tiles);
const LONGER = [SHORTEST[0], OPPOSITE[SHORTEST[0]], ...SHORTEST];
const keysFor = (moves) =>
  moves.map((move) => `{Arrow${move[0].toUpperCase()}${move.slice(1)}}`).join('');
const bar = (name) =>
  Number(screen.getByRole('progressbar', { name }).getAttribute('aria-valuenow'));
const card = () => screen.getByRole('region', { name: 'Result' }).textContent;

/** A link in which each action took a second. */
const linkTo = (game, query, actions) =>
  `#v=2.1&${query}&moves=${[...actions.map(game.actions.encode), ...actions.map(() => 100)].join('_')}`;
const blankoLink = (seed, more = '') =>
  linkTo(blankoClassic, `seed=${seed}${more}`, fillBlanks(blankoClassic.deal({ seed })));

test('a link shows the result that replaying it gives, and nothing of the deal', async () => {
  await open(Blanko, blankoLink(1, '&score=1&stars=0'));
  shows('3 of 3 starsWon in 0:03.00');
  expect(document.body.textContent).not.toMatch(/pond|l.?a.?r/i);
});

test('where the score is a time, the rival goes at their own pace, and the faster wins', async () => {
  await open(Blanko, blankoLink(1));
  await click('Race');
  await pass(990);
  expect(bar('Rival')).toBe(0);
  await pass(1020);
  expect([bar('Rival'), bar('You')]).toEqual([67, 0]);
  await press('grg');
  await pass(100);
  expect(card()).toMatch(/You win the race.*in 0:02\.01.*Rival: finished in 0:03\.00/);
});

test('elsewhere the rival goes move for move, and both rounds play side by side', async () => {
  await open(Slido, linkTo(slido, 'seed=1', SHORTEST));
  await click('Race');
  await pass(60_000);
  expect(bar('Rival')).toBe(0);
  await press(keysFor(LONGER.slice(0, -2)));
  expect([bar('Rival'), bar('You') < 100]).toEqual([100, true]);
  await press(keysFor(LONGER.slice(-2)));
  await pass(100);
  expect(card()).toMatch(/Your rival wins/);

  await click('Side by side');
  fireEvent.change(screen.getByRole('slider', { name: 'Step' }), { target: { value: 2 } });
  const boards = () => [labels().slice(0, 9), labels().slice(9)].map(String);
  expect(boards()[0]).not.toBe(boards()[1]);
  await click('Play');
  for (let step = 0; step < LONGER.length; step++) await pass(300);
  expect(boards()[0]).toBe(boards()[1]);
});

test('only first tries are compared, on the card and when a link comes back', async () => {
  const detour = (times) => [...Array(times).fill(LONGER.slice(0, 2)).flat(), ...SHORTEST];
  const link = linkTo(slido, 'seed=1', detour(1));
  const view = await open(Slido, link);
  await click('Race');
  await press(keysFor(SHORTEST));
  await pass(100);
  await click('Try again');
  await press(keysFor(detour(2)));
  await pass(100);
  expect(card()).toMatch(/You win the race.*in 23 moves.*Your first try: finished in 19 moves/);
  view.unmount();
  await open(Slido, link);
  shows('You finished in 19 moves. You win the race.');
});

test('a second try is no contest if the first was abandoned', async () => {
  const link = linkTo(slido, 'seed=1', LONGER);
  const view = await open(Slido, link);
  await click('Race');
  await press(keysFor(SHORTEST.slice(0, 3)));
  view.unmount();
  await open(Slido, link);
  await click('Race');
  await press(keysFor(SHORTEST));
  await pass(100);
  expect(card()).toMatch(/^No contest/);
});

test('a resumed race is still a race', async () => {
  const view = await open(Slido, linkTo(slido, 'seed=1', SHORTEST));
  await click('Race');
  await press(keysFor(SHORTEST.slice(0, 4)));
  const before = bar('Rival');
  view.unmount();
  await open(Slido);
  await click('Resume');
  expect([bar('Rival'), before > 0]).toEqual([before, true]);
});

test('closing a watched result returns to its invitation', async () => {
  await open(Blanko, blankoLink(1));
  await click('Watch');
  await click('Close replay');
  // The browser's history answers a moment later.
  await pass(10);
  expect(screen.getByRole('region', { name: 'Invitation' })).toBeTruthy();
});

test('a race on a deal that has been watched is marked', async () => {
  const link = blankoLink(1);
  const first = await open(Blanko, link);
  await click('Watch');
  shows('larger frogsBigger pond hoppersRight first time');
  first.unmount();
  await open(Blanko, link);
  await click('Race');
  await press('grg');
  await pass(100);
  expect(storedResults()).toMatchObject([{ outcome: 'won', again: true }]);
});

test('a race on a daily is that daily, unless its date deals another round', async () => {
  const { seed } = dailyDeal(blankoClassic, '2026-06-01');
  const wrong = await open(Blanko, blankoLink(seed, '&day=2026-05-31'));
  expect(document.body.textContent).not.toMatch(/daily/);
  wrong.unmount();
  await open(Blanko, blankoLink(seed, '&day=2026-06-01'));
  await click('Race');
  await press(
    fillBlanks(blankoClassic.deal({ seed }))
      .map(({ letter }) => letter)
      .join(''),
  );
  await pass(100);
  expect(storedResults()).toMatchObject([{ daily: '2026-06-01', outcome: 'won' }]);
});

test('a review draws what was played at its moment, and play goes on from there as practice', async () => {
  await open(Slido, '?seed=1');
  await press(keysFor(LONGER));
  await pass(100);
  await click('Details');
  await click('Review');
  await click('Top row');
  shows(/The top row took \d+ moves; 11 would do\./);
  expect(document.querySelectorAll('[data-hint]')).toHaveLength(1);
  await click('Step forward');
  await click('Play from here');
  expect(button('Redo').disabled).toBe(true);
  await press(keysFor(SHORTEST.slice(1)));
  await pass(100);
  expect([alert.mock.calls.length, storedResults().length]).toEqual([2, 1]);
  shows('Practice: it counts no win');
});

test('practice on a daily says that it is practice after a move too', async () => {
  await open(Slido, '?day=today');
  await click('Solve');
  await click('Give up');
  await pass(5000);
  await pass(1000);
  await click('Review');
  fireEvent.change(screen.getByRole('slider', { name: 'Step' }), { target: { value: 0 } });
  await click('Play from here');
  await press('{ArrowUp}{ArrowDown}');
  shows('Practice: it counts no win.');
  expect(document.body.textContent).not.toContain('The daily');
});

test('a round that Solve ended was given up, not lost', async () => {
  await open(Slido, '#v=2.1&seed=1&moves=5_10');
  shows('Given up');
});

test('an endless race says how it ends', async () => {
  const swap = crushoEndless.actions.encode(validSwaps(crushoEndless.deal({ seed: 5 }).board)[0]);
  await open(Crusho, `#v=2.1&seed=5&moves=${swap}_10`);
  await click('Race');
  shows(/You 0.*Rival 0 of 0.*The race ends when you press New Game\./);
});
