/** @jest-environment jsdom */
import { fireEvent, screen, within } from '@testing-library/react';
import { Tetro } from '@/components/tetro/Tetro';
import {
  button,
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

const falling = () => labels().flatMap((label, place) => (label === 'falling' ? place : []));
const leftmost = () => Math.min(...falling().map((place) => place % 10));
const locked = () => labels().filter((label) => label === 'locked').length;
const key = (type, key, more) =>
  fireEvent[type](document.activeElement, { key, code: key, ...more });

const keyFor = (name) =>
  within(screen.getByRole('group', { name: 'Keys' })).getByRole('button', { name });

async function bind(name, keys) {
  await fromMenu('Handling');
  await user.click(keyFor(name));
  await user.keyboard(keys);
}

describe('rebinding', () => {
  test('Deal again does not inherit the key that a turn gave up for R', async () => {
    const marathon = await open(Tetro, '?level=marathon');
    await bind(/^Rotate clockwise/, 'rr');
    shows('Deal again now has no key.');
    marathon.unmount();
    await open(Tetro, '?level=survival&seed=1');
    await press('{Enter} {ArrowUp}');
    expect(locked()).toBe(4);
  });

  test('another input’s key is named first, and taken by a second press', async () => {
    await open(Tetro, '?level=sprint');
    await bind(/^Left./, 'a');
    shows('A is the key for Half turn. Press it again to take it.');
    expect(keyFor(/^Half turn ?A/)).toBeTruthy();
    await user.keyboard('a');
    shows('Half turn is now ←.');
  });

  test('Esc cancels it', async () => {
    await open(Tetro, '?level=sprint');
    await bind(/^Right./, '{Escape}');
    expect(keyFor(/^Right./).textContent).toBe('Right→');
  });

  test('Ctrl can be a turn, and the piece moves while it is held', async () => {
    await open(Tetro, '?level=sprint&seed=1');
    await press('{Enter}{ArrowDown}{ArrowDown}');
    const before = falling();
    expect(key('keyDown', 'ArrowRight', { ctrlKey: true })).toBe(true);
    expect(falling()).toEqual(before);

    await bind(/^Rotate clockwise/, '{Control}');
    await closeDialogs();
    await press('p{Control>}');
    const turned = falling();
    expect(turned).not.toEqual(before);
    await press('{ArrowRight}{/Control}');
    expect(falling()).toEqual(turned.map((place) => place + 1));
  });
});

test.each(['classic', 'marathon', 'sprint'])(
  'in %s, Enter starts the round after Reset',
  async (level) => {
    await open(Tetro, `?level=${level}`);
    await click('Reset');
    await user.keyboard('{Enter}');
    expect(button('Pause')).toBeTruthy();
  },
);

test.each([
  ['a start', '', '{Enter}'],
  ['a pause', '{Enter}p', 'p'],
  ['a new deal', '{Enter}', 'r'],
])('a direction that is held through %s acts at once', async (_, before, then) => {
  await open(Tetro, '?level=sprint&seed=1');
  await press(`${before}{ArrowLeft>}${then}`);
  await pass(140);
  await press('{/ArrowLeft}{ArrowDown}');
  expect(leftmost()).toBe(0);
});

test('a direction that is let go during a pause does not act', async () => {
  await open(Tetro, '?level=sprint&seed=1');
  await press('{Enter}{ArrowDown}');
  const before = leftmost();
  await press('p{ArrowLeft}p');
  await pass(400);
  expect(leftmost()).toBe(before);
});

test.each(['classic', 'marathon', 'sprint'])(
  'in %s, a drop just after a piece has locked by itself is ignored',
  async (level) => {
    await open(Tetro, `?level=${level}&seed=1`);
    await press('{Enter}');
    await pass(level === 'classic' ? 9000 : 17_000);
    while (locked() === 0) await pass(50);
    const first = locked();
    await pass(80);
    await press(' ');
    expect(locked()).toBe(first);
    await pass(100);
    await press('  ');
    expect(locked()).toBeGreaterThan(first + 1);
  },
);

test('pressing ⌘ lets go of a direction, as a Mac then sends no keyup', async () => {
  await open(Tetro, '?level=sprint&seed=1');
  await press('{Enter}{ArrowDown}');
  key('keyDown', 'ArrowLeft');
  const before = leftmost();
  key('keyDown', 'Meta', { metaKey: true });
  key('keyUp', 'Meta');
  await pass(400);
  expect(leftmost()).toBe(before);
});

test('R in survival shows the record that it has ended, while the next round runs', async () => {
  await open(Tetro, '?level=survival');
  await press('{Enter} r');
  await press('   r');
  await pass(2000);
  shows('New record');
  expect(button('Pause')).toBeTruthy();
  await pass(3000);
  expect(screen.queryByRole('region', { name: 'Result' })).toBeNull();
});
