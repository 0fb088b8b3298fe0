import type { Manifest } from '@/lib/engine/manifest';
import { BLANKO } from './blanko/manifest';
import { CRUSHO } from './crusho/manifest';
import { SLIDO } from './slido/manifest';
import { TETRO } from './tetro/manifest';

export type { LevelInfo, Manifest as GameInfo, Measure } from '@/lib/engine/manifest';

/** Every game, in the order of the navigation. */
export const GAMES: readonly Manifest[] = [BLANKO, SLIDO, TETRO, CRUSHO];

export const CATALOG: Readonly<Record<string, Manifest>> = Object.fromEntries(
  GAMES.map((game) => [game.id, game]),
);
