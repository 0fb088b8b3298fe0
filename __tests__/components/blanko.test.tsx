/** @jest-environment jsdom */
import { fireEvent, screen } from '@testing-library/react';
import { Blanko } from '@/components/blanko/Blanko';
import { button, click, open, pass, shows, user } from '../support/screen';

// Seed 1 is “larger frogs”, without its g, r and g.
const blanks = () => screen.getAllByRole('textbox');
const values = () => blanks().map(({ value }) => value);

/** As a phone keyboard types: key code 229, and then only an input event. */
function phoneTypes(blank, value, data = null) {
  fireEvent.keyDown(blank, { key: 'Unidentified', keyCode: 229 });
  fireEvent.input(blank, { target: { value }, data });
}

beforeEach(() => open(Blanko, '?seed=1'));

test('a phone keyboard enters, replaces and deletes a letter', () => {
  phoneTypes(blanks()[0], 'X', 'X');
  expect(document.activeElement).toBe(blanks()[1]);
  phoneTypes(blanks()[0], 'xT');
  expect(values()).toEqual(['t', '', '']);
  phoneTypes(blanks()[0], '');
  expect(values()).toEqual(['', '', '']);
});

test('Backspace in an empty blank goes back', () => {
  fireEvent.keyDown(blanks()[1], { key: 'Backspace' });
  expect(document.activeElement).toBe(blanks()[0]);
});

test('three pasted letters fill all three blanks, from any of them', () => {
  fireEvent.paste(blanks()[1], { clipboardData: { getData: () => 'A b C\n' } });
  expect(values()).toEqual(['a', 'b', 'c']);
});

test('a space changes nothing', () => {
  phoneTypes(blanks()[0], ' ', ' ');
  expect(values()).toEqual(['', '', '']);
});

test('a letter typed with the focus elsewhere goes to the first empty blank', () => {
  fireEvent.keyDown(document.body, { key: 'q' });
  expect(values()).toEqual(['q', '', '']);
});

test('Hint reveals one letter, and typing goes on in the first empty blank', async () => {
  await click('Hint');
  expect([values(), button('Hint').disabled]).toEqual([['g', '', ''], true]);
  await user.keyboard('RG');
  await pass(100);
  expect(alert.mock.calls).toEqual([['Correct!']]);
  shows(/assisted/);
});

test('typing on after the winning letter leaves the next round empty', async () => {
  for (const keys of ['grgs', 's', 's']) {
    await user.keyboard(keys);
    await pass(120);
  }
  expect([alert.mock.calls, values()]).toEqual([[['Correct!']], ['', '', '']]);
  await pass(1000);
  await user.keyboard('s');
  expect(values()).toEqual(['s', '', '']);
});

test('Reset always deals another phrase', async () => {
  const clue = () => document.querySelector('#clue').textContent;
  for (let round = 0; round < 20; round++) {
    const before = clue();
    await click('Reset');
    expect(clue()).not.toBe(before);
  }
});
