/** @jest-environment jsdom */
import { act, screen, within } from '@testing-library/react';
import { Crusho } from '@/components/crusho/Crusho';
import { Slido } from '@/components/slido/Slido';
import { Tetro } from '@/components/tetro/Tetro';
import { validSwaps } from '@/lib/games/crusho/board';
import { crushoEndless } from '@/lib/games/crusho/rules';
import { installGamepad } from '../support/gamepad';
import { closeDialogs, fromMenu, labels, open, pass, shows, user } from '../support/screen';

const FRAME_MS = 16;
const pieceAt = () => labels().indexOf('falling');
const locked = () => labels().filter((label) => label === 'locked').length;

async function openWithGamepad(Screen, address) {
  installGamepad();
  await open(Screen, address);
  act(() => window.pad.plug(true));
  await pass(FRAME_MS);
}

async function tap(...names) {
  for (const name of names)
    for (const pressed of [true, false]) {
      window.pad.set(name, pressed);
      await pass(FRAME_MS);
    }
}

async function tilt(x, y, ms = FRAME_MS) {
  window.pad.state.axes = [x, y, 0, 0];
  await pass(ms);
}

test('it slides and undoes in Slido, though the board was never clicked', async () => {
  await openWithGamepad(Slido, '?tiles=1,2,3,0,5,6,4,7,8');
  await tap('left', 'up', 'LB');
  expect(labels().slice(3, 6)).toEqual(['Tile 5', 'Empty', 'Tile 6']);
});

test('it walks to a candy and swaps it in Crusho', async () => {
  await openWithGamepad(Crusho, '?seed=5');
  const [{ cell, direction }] = validSwaps(crushoEndless.deal({ seed: 5 }).board);
  await tap(
    ...Array(Math.floor(cell / 8)).fill('down'),
    ...Array(cell % 8).fill('right'),
    'A',
    direction,
  );
  await pass(100);
  shows(/Score: [1-9]/);
});

test('a gamepad with another mapping does nothing, and is not polled', async () => {
  await openWithGamepad(Tetro, '?level=sprint&seed=1');
  window.pad.state.mapping = '';
  await tap('Start');
  shows('Click the board to start');
  expect(document.documentElement.hasAttribute('data-gamepad')).toBe(false);
});

describe('in Tetro', () => {
  let start;
  beforeEach(async () => {
    await openWithGamepad(Tetro, '?level=sprint&seed=1');
    await tap('Start', 'down');
    start = pieceAt();
  });

  test('a held direction repeats by the player’s handling', async () => {
    window.pad.set('right', true);
    await pass(150);
    expect(pieceAt()).toBe(start + 1);
    await pass(2 * FRAME_MS);
    expect(pieceAt()).toBe(start + 2);
  });

  test('a stick that drifts moves nothing, and one that trembles at the edge moves once', async () => {
    await tilt(0.3, -0.2, 300);
    expect(pieceAt()).toBe(start);
    for (const x of [0.55, 0.45, 0.55, 0.45, 0]) await tilt(x, 0);
    expect(pieceAt()).toBe(start + 1);
  });

  test('the D-pad drops, and the stick does not', async () => {
    await tilt(0, -1);
    expect(locked()).toBe(0);
    await tap('up');
    expect(locked()).toBe(4);
  });

  test('unplugging it pauses, and leaves no direction held and no frame waiting', async () => {
    window.pad.set('left', true);
    await pass(FRAME_MS);
    act(() => window.pad.plug(false));
    await pass(FRAME_MS);
    shows('Paused');
    await pass(10_000);
    expect(jest.getTimerCount()).toBe(0);
    await user.keyboard('p');
    await pass(300);
    expect(pieceAt()).toBe(start - 1);
  });

  test('a button can be rebound, and the help shows it', async () => {
    await fromMenu('Handling');
    await user.click(
      within(screen.getByRole('group', { name: 'Gamepad' })).getByRole('button', { name: /^Drop/ }),
    );
    await tap('X');
    await closeDialogs();
    await tap('Start', 'up');
    expect(locked()).toBe(0);
    await tap('X');
    expect(locked()).toBe(4);
    await fromMenu('How to play');
    shows(/Gamepad.*XDrop/);
  });
});
