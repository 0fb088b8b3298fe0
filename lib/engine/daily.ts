import type { Deal, Game } from './game';
import type { Manifest } from './manifest';

/** The seed of a game's daily on a date such as `2026-03-29`: the FNV-1a hash of both. */
export function dailySeed(game: string, day: string): number {
  const codes = Array.from(`${game} ${day}`, (character) => character.charCodeAt(0));
  return codes.reduce((hash, code) => Math.imul(hash ^ code, 0x01000193), 0x811c9dc5) >>> 0;
}

/** All tries at one daily share a round id, so its win has one record and counts once. */
export function dailyId(game: string, day: string): string {
  return `daily-${game}-${day}`;
}

/** The date in a round's id, if it is a daily's. */
export function dailyDate(id: string): string | undefined {
  return id.startsWith('daily-') ? id.slice(-10) : undefined;
}

/** What stands for the game in a daily's seed and id. The one that `?daily` deals goes by the game alone. */
export function dailyName({ id, daily }: Manifest, level: string, size?: number): string {
  return level === daily.level && size === daily.size
    ? id
    : [id, level, size].filter(Boolean).join('-');
}

export function dailyDeal(manifest: Manifest, game: Game, day: string, size?: number): Deal {
  const seed = game.seedOfDay?.(day) ?? dailySeed(dailyName(manifest, game.level, size), day);
  return { seed, size, daily: day };
}
