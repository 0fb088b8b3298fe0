import type { Game } from '@/lib/engine/game';
import { BLANKO } from './blanko/manifest';
import { CRUSHO } from './crusho/manifest';
import { SLIDO } from './slido/manifest';
import { TETRO } from './tetro/manifest';

/** Every game, in the order of the navigation. */
export const GAMES: readonly Game[] = [BLANKO, SLIDO, TETRO, CRUSHO];
