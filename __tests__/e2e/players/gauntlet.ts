import { blankoGauntlet } from '@/lib/games/blanko/gauntletRules';
import { keysToWin } from '../../support/gauntlet';

export const GAUNTLET_PLAYERS = {
  'blanko gauntlet': {
    query: 'seed=1',
    moves() {
      const [first, second, ...rest] = blankoGauntlet.deal({ seed: 1 }).questions.map(keysToWin);
      // A clue and two misses, which put earlier guesses in view and give a review something to list.
      const misses = [...'qqqqq', 'Enter', ...'xxxxx', 'Enter'];
      return [...first, '?', ...misses, ...second, ...rest.flat()];
    },
    send: (page, key) => page.keyboard.press(key),
  },
};
