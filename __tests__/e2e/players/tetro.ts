import { tetroMarathon } from '@/lib/games/tetro/marathon';
import { tetroSprint, tetroSurvival } from '@/lib/games/tetro/modern';
import { playClassicTetro, playTetromino } from '../../support/bots';
import { KEYS, press, result } from '../helpers';

/** Gravity may have spoiled the plan, so the round is ended by piling pieces up, unless it is over. */
const tetro = (moves) => ({
  query: 'seed=1',
  moves,
  send: (page, move) => (move === 'start' ? press(page, [move]) : page.keyboard.press(KEYS[move])),
  async end(page) {
    while ((await result(page).count()) === 0) await page.keyboard.press(KEYS.drop);
  },
});

const deep = (game) => tetro(() => playTetromino(game, 1, ({ rows }) => rows >= 10));

export const TETRO_PLAYERS = {
  'tetro classic': tetro(() => playClassicTetro(1)),
  'tetro marathon': deep(tetroMarathon),
  'tetro sprint': deep(tetroSprint),
  'tetro survival': deep(tetroSurvival),
};
