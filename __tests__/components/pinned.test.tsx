/** @jest-environment jsdom */
// Pins a whole round of each level by what a player sees, so that no change to the rules goes unnoticed.
// A fixture is never edited. Rounds of a new level go in a new `rounds-*.json`, and a failure here shows what to put in it.
import { readdirSync } from 'node:fs';
import { fireEvent, screen } from '@testing-library/react';
import { Blanko } from '@/components/blanko/Blanko';
import { Crusho } from '@/components/crusho/Crusho';
import { Slido } from '@/components/slido/Slido';
import { Tetro } from '@/components/tetro/Tetro';
import { GAMES } from '@/lib/games/catalog';
import { click, labels, open, pass } from '../support/screen';

const SCREENS = { blanko: Blanko, slido: Slido, tetro: Tetro, crusho: Crusho };
const ROUNDS = readdirSync('__tests__/fixtures')
  .filter((file) => file.startsWith('rounds-'))
  .flatMap((file) => jest.requireActual(`../fixtures/${file}`));

/** The labels of a board's cells, or the letters of a phrase, as the replay shows them at a step. */
async function boardAt(step) {
  fireEvent.change(screen.getByRole('slider', { name: 'Step' }), { target: { value: step } });
  await pass();
  const phrase = document.querySelector('[aria-label="Phrase"]');
  const boxes = [...(phrase?.querySelectorAll('div:not(:has(div))') ?? [])];
  return phrase
    ? boxes.map((box) => (box.querySelector('input')?.value ?? box.textContent) || '_').join('')
    : labels()
        .join(',')
        .replace(/(empty,)+/g, (run) => `${run.length / 6} empty,`);
}

test('every level has a pinned round', () => {
  const levels = GAMES.flatMap(({ id, levels }) => levels.map((level) => `${id} ${level.id}`));
  expect(new Set(ROUNDS.map(({ level }) => level))).toEqual(new Set(levels));
});

test.each(ROUNDS)(
  'a round of $level looks as it always has',
  async ({ level, query, actions, boards }) => {
    // A version 2 link of rules version 1: the actions, and then a tenth of a second before each.
    const numbers = [...actions, ...actions.map(() => 10)];
    await open(SCREENS[level.split(' ')[0]], `#v=2.1&${query}&moves=${numbers.join('_')}`);
    await click('Watch');
    const seen = [];
    for (const step of [0, Math.floor(actions.length / 2), actions.length])
      seen.push(await boardAt(step));
    expect(new Set(seen).size).toBeGreaterThan(1);
    expect(seen).toEqual(boards);
  },
);
