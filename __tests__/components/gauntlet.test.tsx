/** @jest-environment jsdom */
import { cleanup, fireEvent, screen, within } from '@testing-library/react';
import { Blanko } from '@/components/blanko/Blanko';
import list from '@/lib/games/blanko/gauntlet.json';
import { answerOf } from '@/lib/games/blanko/guessing';
import { questionsOf } from '@/lib/games/blanko/questions';
import { button, click, open, pass, shows, user } from '../support/screen';

// Seed 1 begins with “fresh as a daisy”, without its s, d, a and i.
const PUZZLES = questionsOf(1);
const blanks = () => screen.getAllByRole('textbox');
const values = () =>
  blanks()
    .map(({ value }) => value || '_')
    .join('');
const key = (name) => within(screen.getByRole('group', { name: 'Keyboard' })).getByText(name);
const heard = () =>
  [...document.querySelectorAll('[aria-live], [role="status"]')]
    .map(({ textContent }) => textContent)
    .join(' ');

async function type(keys) {
  await user.keyboard(keys);
  await pass(50);
}

beforeEach(() => open(Blanko, '?level=gauntlet&seed=1'));

test('the page holds no answer, and no clue until it is asked for', async () => {
  for (const { phrase, clue } of PUZZLES) {
    expect(document.body.innerHTML).not.toContain(phrase);
    expect(document.body.innerHTML).not.toContain(clue);
  }
  await click('Clue');
  expect(heard()).toContain(PUZZLES[0].clue);
  await type('r');
  expect([values(), button('Clue').disabled]).toEqual(['r___', true]);
});

test('typing moves on, arrows move, and Backspace clears the letter before', async () => {
  await type('aB7 c');
  expect(values()).toBe('abc_');
  await type('{Backspace}{ArrowLeft}x');
  expect(values()).toBe('ax__');
  await user.click(blanks()[3]);
  await user.click(key('z'));
  expect(values()).toBe('ax_z');
  await click('Delete');
  expect(values()).toBe('ax__');
});

test.each(['S d a İ', 'Fresh as a daisy'])('pasting “%s” fills every blank', async (text) => {
  await type('{ArrowRight}');
  await user.paste(text);
  expect(values()).toBe('sdai');
});

test('a letter that comes with no key, as an accented one may, is entered', () => {
  fireEvent.input(blanks()[0], { target: { value: 'é' } });
  expect(values()).toBe('e___');
});

test('a guess with an empty blank costs nothing, and says why', async () => {
  await type('re{Enter}');
  shows(/Lives: 5.*Fill every blank/);
});

test('a guess that has been made before costs nothing, and says why', async () => {
  await type('sadx{Enter}adx{Enter}');
  shows(/Lives: 4.*You have tried that/);
});

test('a letter of another script is refused with the reason', async () => {
  await user.paste('у');
  shows('switch your keyboard');
  expect(values()).toBe('____');
});

test('a miss is marked in the list, on the keys and aloud, and typing skips what is locked', async () => {
  await type('adxq{Enter}');
  shows(/Lives: 4/);
  expect(heard()).toMatch(
    'Letter 4, a: belongs elsewhere. Letter 12, d: right. Letter 13, x: absent. Letter 14, q: absent.',
  );
  expect([...'adxs'].map((letter) => key(letter).title)).toEqual([
    'belongs elsewhere',
    'right',
    'absent',
    '',
  ]);
  await type('ipr');
  expect(values()).toBe('idpr');
  await type('{Enter}');
  expect(
    within(screen.getByRole('list', { name: 'Guesses' })).getAllByRole('listitem'),
  ).toHaveLength(2);
});

test('five misses lose, and show the answer', async () => {
  await type([...'qwzxv'].map((letter) => `${letter.repeat(4)}{Enter}`).join(''));
  expect(values()).toBe('sdai');
  expect(screen.getByRole('region', { name: 'Result' }).textContent).toMatch(
    /Not this time.*fresh as a daisy/,
  );
  expect(alert).not.toHaveBeenCalled();
});

test('it is won by the keys on the screen alone', async () => {
  for (const question of PUZZLES)
    for (const name of [...answerOf(question), 'Guess']) await user.click(key(name));
  await pass(50);
  shows(/You won.*15 points in 0:00.\d\d, with 5 lives left/);
});

test('it is won from the announcements alone, by a listener who knows the list', async () => {
  for (const number of [1, 2, 3, 4, 5]) {
    const spoken = heard().match(`Phrase ${number} of 5: ([^.]+)`)[1].split(', ');
    const pattern = spoken.map((word) => ({ blank: '(.)', space: ' ' })[word] ?? word).join('');
    const [found] = list.map(([phrase]) => phrase.match(`^${pattern}$`)).filter(Boolean);
    await type(`${found.slice(1).join('')}{Enter}`);
    expect(heard()).toContain(
      `“${found[0]}” is right: 3 points. Its clue: ${PUZZLES[number - 1].clue}`,
    );
  }
  expect(document.activeElement.textContent).toMatch('You won');
});

test('one wrong guess of real words in each phrase is free, and says so', async () => {
  cleanup();
  // This begins with “eat your words”. The guesses are “eat your cords” and “eat your lords”.
  await open(Blanko, '?level=gauntlet&seed=6');
  await type('torc{Enter}');
  shows(/Lives: 5.*this miss is free/);
  await type('l{Enter}');
  shows(/Lives: 4.*Not quite/);
});
