/** @jest-environment jsdom */
import { cleanup, screen } from '@testing-library/react';
import { Blanko } from '@/components/blanko/Blanko';
import { Crusho } from '@/components/crusho/Crusho';
import { Slido } from '@/components/slido/Slido';
import { Tetro } from '@/components/tetro/Tetro';
import { tilesOfRows } from '@/lib/games/slido/puzzle/rules';
import { tallyIn } from '@/lib/player/facts';
import { winsEver } from '@/lib/player/tally';
import PINNED from '../fixtures/rounds-puzzles.json';
import { PUZZLERS, solutionOf } from '../support/puzzles';
import {
  arrows,
  button,
  cell,
  click,
  fromMenu,
  labels,
  open,
  pass,
  passUntil,
  press,
  shows,
  storedPlayer,
  storedResults,
  user,
} from '../support/screen';

const SLIDO = '?level=puzzles&tiles=1,5,2,4,0,3,7,8,6';
const rating = () => Number(/Rating: (\d+)/.exec(document.body.textContent)[1]);

/** The shortest solution of the Slido puzzle that is on the table. */
function slidoSolution() {
  const tiles = labels().map((label) => Number(label.slice(5)));
  const rows = Number(
    /top (\d) rows/.exec(document.body.textContent)?.[1] ??
      (/top row/.test(document.body.textContent) ? 1 : Math.sqrt(tiles.length)),
  );
  return solutionOf(
    'slido',
    PUZZLERS.slido.rules.start({ tiles, targets: tilesOfRows(Math.sqrt(tiles.length), rows) }),
  );
}

test('a puzzle from an address is solved, names its theme, and changes no rating and no count', async () => {
  await open(Slido, SLIDO);
  shows(/Goal: all tiles in order.*Rating: 800Moves left: 4/);
  await press(arrows(['down', 'left', 'up', 'up']));
  await passUntil(/Theme: way home/);
  expect(screen.getByRole('heading', { name: 'Solved' })).toBeTruthy();
  expect(rating()).toBe(800);
  expect(winsEver(tallyIn(storedPlayer().facts.getState()))).toBe(0);
});

test('a wrong move is told at once, takes no further move, and is taken back', async () => {
  await open(Slido, SLIDO);
  const before = labels();
  await press('{ArrowUp}');
  shows(/too few moves/);
  const wrong = labels();
  await press('{ArrowLeft}');
  expect(labels()).toEqual(wrong);
  await pass(1000);
  expect(labels()).toEqual(before);
  shows(/Moves left: 4.*try again/);
  await press(arrows(['down', 'left', 'up', 'up']));
  await passUntil(/Solved.*your rating stays/);
  expect(storedResults()).toMatchObject([{ outcome: 'ended', assisted: true, stars: 1 }]);
});

test('Hint marks the cell, gives a reason, and goes with the move', async () => {
  await open(Slido, SLIDO);
  await click('Hint');
  expect(cell(1).getAttribute('aria-current')).toBe('step');
  shows(/Slide 5 down, into its place/);
  await press('{ArrowDown}');
  expect(document.querySelector('[aria-current="step"]')).toBeNull();
});

test('a solve raises the rating, and the next puzzle is another', async () => {
  await open(Slido, '?level=puzzles');
  const first = labels();
  await press(arrows(slidoSolution()));
  await passUntil(/Your rating \d+ \(\+\d+\)/);
  expect(rating()).toBeGreaterThan(800);
  await click('Next round');
  expect(labels()).not.toEqual(first);
  expect(location.search).toBe('?level=puzzles');
});

test('a hint lowers the rating at once, and neither leaving nor a second try mends that', async () => {
  await open(Slido, '?level=puzzles');
  await click('Hint');
  const missed = rating();
  expect(missed).toBeLessThan(800);
  const solution = slidoSolution();
  cleanup();
  await open(Slido, '?level=puzzles');
  expect(rating()).toBe(missed);
  await click('Resume');
  await press(arrows(slidoSolution()));
  await passUntil(/Counts as missed/);
  await click('Try again');
  await press(arrows(solution));
  await passUntil(/your rating stays/);
  expect(rating()).toBe(missed);
});

test('a chosen theme or rating is practice, and lasts from puzzle to puzzle', async () => {
  await open(Slido, '?level=puzzles');
  await fromMenu('Practise a theme');
  await click(/^last two/);
  await press(arrows(slidoSolution()));
  await passUntil(/your rating stays.*Theme: last two/);
  await click('Next round');
  expect(location.search).toBe('?level=puzzles&theme=last+two');
  expect(rating()).toBe(800);
});

test.each([
  ['blanko', Blanko],
  ['slido', Slido],
  ['tetro', Tetro],
  ['crusho', Crusho],
])('Show me plays %s’s puzzle to its end', async (game, Screen) => {
  await open(Screen, `?${PINNED.find(({ level }) => level.startsWith(game)).query}`);
  await click('Show me');
  await passUntil(/Solved.*your rating stays/);
});

test.each([
  [Slido, 'tiles=2,1,3,4,5,6,7,8,0'],
  [Tetro, 'board=XXXXXX____/XXXXXX____&pieces=SZ&goal=clear'],
  [Crusho, 'board=rrg/ggb&moves=2'],
])('a puzzle whose goal cannot be met says so', async (Screen, query) => {
  await open(Screen, `?level=puzzles&${query}`);
  shows(/This puzzle has no solution/);
  expect(button('Show me').disabled).toBe(true);
});

test.each([
  ['board=XXXX&pieces=O', /Row 1 of its board must have 10 cells/],
  ['pieces=OOOOO', /Its puzzle has no board/],
  ['rating=hard', /Its rating must be a whole number/],
  ['theme=magic', /Its theme must be one of these: fit, hold/],
])('the address %s says what is wrong, and deals an ordinary puzzle', async (query, reason) => {
  await open(Tetro, `?level=puzzles&${query}`);
  shows(reason);
  shows(/Pieces left: [1-4]/);
});

test('Tetro takes any way that meets the goal, and a wrong piece comes back', async () => {
  await open(Tetro, '?level=puzzles&board=XXXXXX____/XXXXXX____&pieces=OO&goal=clear');
  await press(' ');
  shows(/Pieces left: 1.*out of reach/);
  await pass(1000);
  shows(/Pieces left: 2/);
  await press(`${'{ArrowRight}'.repeat(4)} ${'{ArrowRight}'.repeat(2)} `);
  await passUntil(/Solved.*your rating stays/);
});

test('a double tap on Drop drops one piece', async () => {
  await open(Tetro, '?level=puzzles&board=XXXX__XXXX/XXXX__XXXX/XXXXXXXX__&pieces=OOO&goal=rows-3');
  await user.dblClick(button('Drop'));
  shows(/Pieces left: 2/);
});

test('a race at a puzzle is lost by a miss, and a missed puzzle is shared as the puzzle alone', async () => {
  await open(Slido, `#v=2.1&${SLIDO.slice(1)}&moves=1_2_0_0_9_9_9_9`);
  await click('Race');
  await click('Show me');
  await passUntil(/Rival: solved it in 4 moves/);
  shows(/Your rival wins/);
  await click('Share result');
  expect(screen.getByLabelText('Text to share').value).toMatch(
    /\(missed\)[^#]*tiles=1,5,2,4,0,3,7,8,6$/,
  );
});

test('Blanko allows two wrong guesses, and takes the third back', async () => {
  await open(Blanko, `?${PINNED[0].query}`);
  for (const letter of 'qx') await user.keyboard(`${letter.repeat(7)}{Enter}`);
  await pass(1000);
  shows(/Moves left: 1.*Not quite/);
  expect(storedPlayer().all('round')[0].assisted).toBeUndefined();
  await user.keyboard('zzzzzzz{Enter}');
  await pass();
  shows(/Moves left: 0.*third wrong guess/);
  await pass(1000);
  await click('Hint');
  shows(/Moves left: 1.*Word 1 starts with “g”/);
});
