/** @jest-environment jsdom */
import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { PhraseRow } from '@/components/blanko/PhraseRow';
import { blankoClassic } from '@/lib/games/blanko/classic';

function Row() {
  const [state, setState] = useState({ ...blankoClassic.deal({ seed: 0 }), blanks: [0, 4, 8] });
  const act = (action) => setState((now) => blankoClassic.step(now, action) ?? now);
  return <PhraseRow state={state} wrong={[false, false, false]} live act={act} />;
}

let blanks;
const values = () => blanks.map(({ value }) => value);

/** As a phone keyboard types: key code 229, and then only an input event. */
function phoneTypes(blank, value, data = null) {
  fireEvent.keyDown(blank, { key: 'Unidentified', keyCode: 229 });
  fireEvent.input(blank, { target: { value }, data });
}

beforeEach(() => {
  render(<Row />);
  blanks = ['Letter 1', 'Letter 5', 'Letter 9'].map((name) =>
    screen.getByRole('textbox', { name }),
  );
});

test('a phone keyboard enters, replaces and deletes a letter', () => {
  phoneTypes(blanks[0], 'X', 'X');
  expect(document.activeElement).toBe(blanks[1]);
  phoneTypes(blanks[0], 'xT');
  expect(values()).toEqual(['t', '', '']);
  phoneTypes(blanks[0], '');
  expect(values()).toEqual(['', '', '']);
});

test('Backspace in an empty blank goes back', () => {
  fireEvent.keyDown(blanks[1], { key: 'Backspace' });
  expect(document.activeElement).toBe(blanks[0]);
});

test('three pasted letters fill all three blanks, from any of them', () => {
  fireEvent.paste(blanks[1], { clipboardData: { getData: () => 'A b C\n' } });
  expect(values()).toEqual(['a', 'b', 'c']);
});

test('a space changes nothing', () => {
  phoneTypes(blanks[0], ' ', ' ');
  expect(values()).toEqual(['', '', '']);
});

test('a letter typed with the focus elsewhere goes to the first empty blank', () => {
  fireEvent.keyDown(document.body, { key: 'q' });
  expect(values()).toEqual(['q', '', '']);
});
