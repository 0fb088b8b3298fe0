import type { Game } from '@/lib/engine/game';
import { GAMES } from '@/lib/games/catalog';
import { levelOf, type Result } from './result';
import { themesAmong, type ThemeStanding } from './themes';

/** Only this many of a game's latest rounds are looked at, and no fewer than the second. */
const [MOST_ROUNDS, FEWEST_ROUNDS] = [20, 3];

/** A theme of a game's puzzles, or else a game itself, with how many of its latest rounds earned under two stars. */
export type WeakSpot = { game: Game } & (ThemeStanding | { rounds: number; poor: number });

const shareMissed = (spot: WeakSpot): number =>
  'theme' in spot ? 1 - spot.solved / spot.tried : spot.poor / spot.rounds;

/**
 * Where the player does worst, if they fall short there at least one time in three.
 * @param results Oldest first.
 */
export function weakSpotIn(results: readonly Result[]): WeakSpot | undefined {
  const spots = GAMES.flatMap((game): WeakSpot[] => {
    const own = results.filter((result) => result.game === game.id);
    const rounds = own
      .filter((one) => ['won', 'lost'].includes(one.outcome) && levelOf(one) && !one.made)
      .slice(-MOST_ROUNDS);
    const poor = rounds.filter(({ stars = 1 }) => stars < 2).length;
    return [
      ...themesAmong(own).map((theme) => ({ game, ...theme })),
      ...(rounds.length < FEWEST_ROUNDS ? [] : [{ game, rounds: rounds.length, poor }]),
    ];
  });
  return spots
    .filter((spot) => shareMissed(spot) >= 1 / 3)
    .sort((a, b) => shareMissed(b) - shareMissed(a))[0];
}
