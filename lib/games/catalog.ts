export type GameId = 'blanko' | 'slido' | 'tetro' | 'crusho';

/** What the navigation and the dashboard know of a game, without loading its rules. */
export interface GameInfo {
  id: GameId;
  name: string;
  tagline: string;
}

export const CATALOG: Record<GameId, GameInfo> = {
  blanko: { id: 'blanko', name: 'Blanko', tagline: 'Missing letters' },
  slido: { id: 'slido', name: 'Slido', tagline: 'Sliding picture' },
  tetro: { id: 'tetro', name: 'Tetro', tagline: 'Falling blocks' },
  crusho: { id: 'crusho', name: 'Crusho', tagline: 'Match three' },
};

export const GAMES: readonly GameInfo[] = Object.values(CATALOG);
