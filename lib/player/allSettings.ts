import * as v from 'valibot';
import type { Setting } from '@/lib/engine/game';
import { GAMES } from '@/lib/games/catalog';
import { ALERTS, FULL_SCREEN, NAME, SOUND, THEME, VIBRATION } from './settings';

/** The site's own, and those in each game's manifest. */
export const SETTINGS: readonly Setting[] = [
  THEME,
  SOUND,
  VIBRATION,
  ALERTS,
  FULL_SCREEN,
  NAME,
  ...GAMES.flatMap(({ settings }) => settings),
];

export function isSetting(id: string, value: unknown): boolean {
  return SETTINGS.some((setting) => setting.id === id && v.is(setting.schema, value));
}
