import PINNED from '../../fixtures/rounds-puzzles.json';
import { PUZZLERS } from '../../support/puzzles';
import { KEYS, press } from '../helpers';
import { swap } from './classic';

/** How each game's actions are made by hand. */
export const SENDERS = {
  blanko: (page, action) => page.keyboard.press(action.letter ?? 'Enter'),
  slido: (page, move) => press(page, [move]),
  async tetro(page, action) {
    const far = { floor: 'down', leftWall: 'left', rightWall: 'right' }[action];
    for (let left = far ? 26 : 1; left > 0; left--) await page.keyboard.press(KEYS[far ?? action]);
  },
  crusho: swap,
};

export const PUZZLE_PLAYERS = Object.fromEntries(
  PINNED.map(({ level, query, actions }) => {
    const [game] = level.split(' ');
    const { rules } = PUZZLERS[game];
    const moves = () =>
      actions.map(rules.actions.decode).filter((action) => !rules.isAutomatic(action));
    return [level, { query: query.replace('level=puzzles&', ''), moves, send: SENDERS[game] }];
  }),
);
