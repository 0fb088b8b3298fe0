/** @jest-environment jsdom */
import { fireEvent } from '@testing-library/react';
import { Crusho } from '@/components/crusho/Crusho';
import { Slido } from '@/components/slido/Slido';
import { Tetro } from '@/components/tetro/Tetro';
import { button, cell, labels, open, pass, press, shows } from '../support/screen';

const POINTER = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

/** The events of each kind of click, and the presses that it counts. None has a true position. */
describe.each([
  ['mouse events alone, as from NVDA in Firefox', ['mousedown', 'mouseup', 'click'], 1],
  ['a pointer and a counted click, as from TalkBack', POINTER, 1],
  ['a pointer and an uncounted click', POINTER, 0],
  ['a click alone, as from voice control', ['click'], 0],
])('%s', (_, types, detail) => {
  async function activate(element) {
    for (const type of types) {
      const event = new MouseEvent(type, { bubbles: true, detail });
      fireEvent(element, Object.assign(event, { pointerId: 1, isPrimary: true }));
    }
    await pass();
  }

  test.each(['classic', 'speed'])('slide one tile in %s', async (level) => {
    await open(Slido, `?level=${level}&size=4&seed=1`);
    await activate(cell(labels().indexOf('Empty') ^ 1));
    shows(/Moves: 1\D/);
  });

  test('pick one candy', async () => {
    await open(Crusho, '?seed=1');
    await activate(cell(9));
    expect(cell(9).getAttribute('aria-selected')).toBe('true');
  });

  test('start a round, and move a piece one cell', async () => {
    await open(Tetro, '?level=sprint&seed=1');
    await activate(cell(50));
    await press('{ArrowDown}');
    const before = labels().indexOf('falling');
    await activate(button('Right'));
    expect(labels().indexOf('falling')).toBe(before + 1);
  });
});
