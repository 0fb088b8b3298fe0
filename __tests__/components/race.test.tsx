/** @jest-environment jsdom */
import { fireEvent, screen } from '@testing-library/react';
import { Blanko } from '@/components/blanko/Blanko';
import { Slido } from '@/components/slido/Slido';
import { dailyDeal } from '@/lib/engine/daily';
import { OPPOSITE } from '@/lib/engine/grid';

import { blankoClassic } from '@/lib/games/blanko/classic';
import { BLANKO } from '@/lib/games/blanko/manifest';
import { slido } from '@/lib/games/slido/rules';
import { results } from '@/lib/stores/results';
import { fillBlanks, solveBreadthFirst } from '../support/bots';
import { button, click, labels, open, pass, press, shows, user } from '../support/screen';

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
  shows('3 of 3 starsWon in 3.00 s');
  expect(document.body.textContent).not.toMatch(/pond|l.?a.?r/i);
});

test('where the score is a time, the rival goes at their own pace, and the faster wins', async () => {
  await open(Blanko, blankoLink(1));
  await click('Race');
  await pass(990);
  expect(bar('Rival')).toBe(0);
  await pass(1020);
  expect([bar('Rival'), bar('You')]).toEqual([67, 0]);
  await user.keyboard('grg');
  await pass(100);
  expect(card()).toMatch(/You win the race.*in 2\.01 s.*New record.*Rival: won in 3\.00 s/);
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

test('closing a watched result returns to its invitation', async () => {
  await open(Blanko, blankoLink(1));
  await click('Watch');
  await click('Close replay');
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
  await user.keyboard('grg');
  await pass(100);
  expect(Object.values(results.all())).toMatchObject([{ outcome: 'won', again: true }]);
});

test('a race on a daily is that daily, unless its date deals another round', async () => {
  const { seed } = dailyDeal(BLANKO, blankoClassic, '2026-06-01');
  const wrong = await open(Blanko, blankoLink(seed, '&day=2026-05-31'));
  expect(document.body.textContent).not.toMatch(/daily/);
  wrong.unmount();
  await open(Blanko, blankoLink(seed, '&day=2026-06-01'));
  await click('Race');
  await user.keyboard(
    fillBlanks(blankoClassic.deal({ seed }))
      .map(({ letter }) => letter)
      .join(''),
  );
  await pass(100);
  expect(Object.keys(results.all())).toEqual(['daily-blanko-classic-2026-06-01.won']);
});

test('a review draws the better move at its moment, and play goes on from there as practice', async () => {
  await open(Slido, '?seed=1');
  await press(keysFor(LONGER));
  await pass(100);
  await click('Details');
  await click('Review');
  shows('Wasted moves: 2');
  await click('Move 2');
  shows(/Move 2 cost 2 moves\. Sliding tile \d \w+ was on a shortest way, of 18\./);
  expect(document.querySelectorAll('[data-hint]')).toHaveLength(1);
  await click('Play from here');
  expect(button('Redo').disabled).toBe(true);
  await press(keysFor(SHORTEST.slice(1)));
  await pass(100);
  expect([alert.mock.calls.length, Object.keys(results.all()).length]).toEqual([2, 1]);
  shows('Practice: it counts no win');
});
