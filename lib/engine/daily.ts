import { type Level, variantKey } from './game';

/** The name that a level's dailies go by. The level that `?daily` deals goes by its game alone. */
export function dailyName({ game, id }: Level, size?: number): string {
  return id === game.daily.level && size === game.daily.size
    ? game.id
    : variantKey(game.id, id, size);
}

/** The 32-bit FNV-1a hash of a text. */
export function hashOf(text: string): number {
  const codes = Array.from(text, (character) => character.charCodeAt(0));
  return codes.reduce((hash, code) => Math.imul(hash ^ code, 0x01000193), 0x811c9dc5) >>> 0;
}

/** The seed of a daily on a date such as `2026-03-29`. */
export function dailySeed(name: string, day: string): number {
  return hashOf(`${name} ${day}`);
}
