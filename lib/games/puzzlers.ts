import type { Puzzler } from '@/lib/engine/puzzler';

/** Loads each game's solver and generator. Only the puzzles' worker does that. */
export const PUZZLERS: Record<string, () => Promise<{ puzzler: Puzzler }>> = {
  blanko: () => import('./blanko/puzzle/puzzler'),
  slido: () => import('./slido/puzzle/puzzler'),
  tetro: () => import('./tetro/puzzle/puzzler'),
  crusho: () => import('./crusho/puzzle/puzzler'),
};
