import { dailyId, dailyName } from '@/lib/engine/daily';
import type { LevelInfo, Manifest } from '@/lib/engine/manifest';
import type { Result } from '@/lib/storage/result';
import { lengthOfSave, type Save } from '@/lib/storage/save';
import type { Day } from './days';
import { endingsOf } from './unfinished';

/** One of a date's four puzzles, and how far the player has got with it. */
export interface Daily {
  game: Manifest;
  level: LevelInfo;
  size?: number;
  /** Its best ending. */
  result?: Result;
  begun: boolean;
}

export const isDone = ({ result }: Daily): boolean => result !== undefined;

export function dailiesOn(
  day: Day,
  games: readonly Manifest[],
  results: Readonly<Record<string, Result>>,
  saves: Readonly<Record<string, Save>>,
): Daily[] {
  return games.map((game) => {
    const level = game.levels.find(({ id }) => id === game.today)!;
    const size = level.id === game.daily.level ? game.daily.size : undefined;
    const id = dailyId(dailyName(game, level.id, size), day);
    const begun = (id in saves && lengthOfSave(saves[id]) > 0) || `${id}.left` in results;
    return { game, level, size, result: endingsOf(id, results)[0], begun };
  });
}

export function dailyAddress({ level, size }: Daily, day: Day): string {
  return `level=${level.id}${size ? `&size=${size}` : ''}&day=${day}`;
}
