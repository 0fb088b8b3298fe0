import { GAMES } from '@/lib/games/catalog';
import { expect } from './fixtures';
import { open, result } from './helpers';
import { CLASSIC_PLAYERS } from './players/classic';
import { GAUNTLET_PLAYERS } from './players/gauntlet';
import { PUZZLE_PLAYERS } from './players/puzzles';
import { SPEED_PLAYERS } from './players/speed';
import { TETRO_PLAYERS } from './players/tetro';
import { TRAIL_PLAYERS } from './players/trail';

/**
 * A player for each level, by `GAME LEVEL`. A new level adds a file to `players/`, and its line here.
 * - `query` names the deal, and `moves()` lists the inputs that take it to its end.
 * - `send(page, move)` makes one, and waits until another can follow.
 * - `end(page)`, if there is one, does whatever else the ending takes.
 */
const PLAYERS = {
  ...CLASSIC_PLAYERS,
  ...GAUNTLET_PLAYERS,
  ...PUZZLE_PLAYERS,
  ...SPEED_PLAYERS,
  ...TETRO_PLAYERS,
  ...TRAIL_PLAYERS,
};

export const LEVEL_NAMES = GAMES.flatMap(({ id, levels }) =>
  levels.map((level) => `${id} ${level.id}`),
);

function addressOf(name) {
  const [game, level] = name.split(' ');
  return `/${game}/?level=${level}&${PLAYERS[name].query}`;
}

/** Plays the deal that is on the table: `some` makes a third of the moves, and `rest` the others. */
export function playerOf(page, name) {
  const { moves, send, end } = PLAYERS[name];
  const left = moves();
  async function play(count) {
    for (const move of left.splice(0, count)) await send(page, move);
  }
  return {
    some: () => play(Math.ceil(left.length / 3)),
    async rest() {
      await play(left.length);
      await end?.(page);
      await expect(result(page).getByRole('button', { name: 'Share result' })).toBeEnabled();
    },
  };
}

/** Opens a level's deal, and gives its player. */
export async function sitAt(page, name, base = '') {
  await open(page, base + addressOf(name));
  return playerOf(page, name);
}
