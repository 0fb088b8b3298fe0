import type { Level, Game } from '@/lib/engine/game';
import type { Day } from './days';
import { bestTry } from './records';
import { isFinished, type Result, type Variant } from './result';

/** One of a date's four rounds, and how far the player has got with it. */
export interface Daily {
  game: Game;
  level: Level;
  size?: number;
  /** Its best finished try. */
  result?: Result;
  begun: boolean;
}

export const isDone = ({ result }: Daily): boolean => result !== undefined;

/** The level and size of a game's part in Today. */
export function todayOf(game: Game): Pick<Daily, 'level' | 'size'> {
  return {
    level: game.level(game.today),
    size: game.today === game.daily.level ? game.daily.size : undefined,
  };
}

/** Tells the rounds that are tries at a game's part in a date's four. */
export function isDailyOf(game: Game, day: Day): (round: Variant & { daily?: Day }) => boolean {
  const { level, size } = todayOf(game);
  return (round) =>
    round.daily === day &&
    round.game === game.id &&
    round.level === level.id &&
    round.size === size;
}

export function dailiesOn(day: Day, games: readonly Game[], results: readonly Result[]): Daily[] {
  const ofDay = results.filter(({ daily, played }) => daily === day && played);
  return games.map((game) => {
    const { level, size } = todayOf(game);
    const tries = ofDay.filter(isDailyOf(game, day));
    const result = bestTry(tries.filter(isFinished), level.measure);
    return { game, level, size, result, begun: tries.length > 0 };
  });
}
