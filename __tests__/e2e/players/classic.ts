import { blankoClassic } from '@/lib/games/blanko/classic';
import { blankoPhrasebook } from '@/lib/games/blanko/phrasebook';
import { crushoChallenge } from '@/lib/games/crusho/challenge';
import { slido } from '@/lib/games/slido/classic';
import { fillBlanks, solveBreadthFirst } from '../../support/bots';
import { button, cell, landed, press } from '../helpers';

const blanko = (game) => ({
  query: 'seed=1',
  moves: () => fillBlanks(game.deal({ seed: 1 })),
  send: (page, { blank, letter }) => page.getByRole('textbox').nth(blank).press(letter),
});

const swaps = () =>
  crushoChallenge.winningLine({ seed: 3 }).filter((action) => typeof action !== 'string');

export async function swap(page, { cell: from, direction }) {
  await landed(page);
  await cell(page, from).click();
  await press(page, [direction]);
}

export const CLASSIC_PLAYERS = {
  'blanko classic': blanko(blankoClassic),
  'blanko phrasebook': blanko(blankoPhrasebook),
  'slido classic': {
    query: 'seed=1',
    moves() {
      const shortest = solveBreadthFirst(slido.deal({ seed: 1 }).tiles);
      // One move is taken back and made again, which gives a review something to say.
      const back = { up: 'down', down: 'up', left: 'right', right: 'left' }[shortest[3]];
      return shortest.toSpliced(4, 0, back, shortest[3]);
    },
    send: (page, move) => press(page, [move]),
  },
  'crusho endless': {
    query: 'seed=3',
    moves: () => swaps().slice(0, 3),
    send: swap,
    async end(page) {
      await landed(page);
      await button(page, 'New Game').click();
    },
  },
  'crusho challenge': { query: 'seed=3', moves: swaps, send: swap },
};
