/** @jest-environment jsdom */
import { act, fireEvent, screen } from '@testing-library/react';
import { Slido } from '@/components/slido/Slido';
import { BeamSolver } from '@/lib/games/slido/solver/beam';
import { cell, click, labels, open, pass, press, shows, storedResults } from '../support/screen';

const tiles = () => labels().map((label) => Number(label.slice(5)));
const arrow = (move) => `{Arrow${move[0].toUpperCase()}${move.slice(1)}}`;

/** Solves the deal on the table, in this long from its first move. */
async function solveIn(ms) {
  const [first, ...rest] = new BeamSolver(3).solve(tiles()).map(arrow);
  await press(first);
  await pass(ms);
  await press(rest.join(''));
  await pass(50);
}

async function giveUp() {
  await press('{ArrowLeft}{ArrowRight}');
  await press(' ');
}

test('the clock waits for the first move, and a whole row counts each tile', async () => {
  // The gap of seed 1 is at the start of the second row.
  await open(Slido, '?level=speed&seed=1');
  await pass(5000);
  shows(/Time: 0:00.00/);
  fireEvent.click(cell(7));
  shows(/Moves: 3.*13, 8, 12 slid left/);
  await pass(2000);
  await press('{ArrowUp}');
  shows(/Time: 0:0[12]\.\d\dMoves: 4Moves\/s: 2.00/);
});

test('keys that come before anything is drawn all count', async () => {
  await open(Slido, '?level=speed&seed=1');
  act(() => {
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'ArrowRight'])
      window.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  expect(tiles().indexOf(0)).toBe(9);
});

test('the average drops the best and one round given up, and two make it DNF', async () => {
  await open(Slido, '?level=speed&size=3&seed=1');
  for (const ms of [10_000, 20_000, 30_000, 70_000]) {
    await solveIn(ms);
    await press(' ');
  }
  // A deal that was never begun is no round.
  await click('New deal');
  shows(/Average of 5: –/);
  await giveUp();
  shows(/Given up.*Average of 5: 0:40.00Average of 12: –/);
  await giveUp();
  shows(/Average of 5: DNF/);
});

test('the card of a solve carries the averages that there are rounds for', async () => {
  await open(Slido, '?level=speed&size=3&seed=1');
  for (const ms of [10_000, 20_000, 30_000, 70_000]) {
    await solveIn(ms);
    expect(screen.getByRole('region', { name: 'Result' }).textContent).not.toMatch(/Average/);
    await press(' ');
  }
  await solveIn(40_000);
  const card = screen.getByRole('region', { name: 'Result' });
  expect(card.textContent.match(/Average of \d+: [\d:.]+/g)).toEqual(['Average of 5: 0:30.00']);
});

test('the card of a round that was given up shows that round’s time', async () => {
  await open(Slido, '?level=speed&size=3&seed=1');
  await press('{ArrowLeft}{ArrowRight}');
  await pass(3000);
  await press('{ArrowLeft}{ArrowRight} ');
  await click('Details');
  shows(/Time: 0:03\.\d\d/);
});

test('one deal won five times by Try again makes no average', async () => {
  await open(Slido, '?level=speed&size=3&seed=1');
  for (let tries = 0; tries < 5; tries++) {
    await solveIn(1000);
    await click('Try again');
  }
  expect(storedResults()).toHaveLength(5);
  shows(/Average of 5: –/);
});
