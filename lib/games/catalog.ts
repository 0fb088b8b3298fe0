export type GameId = 'blanko' | 'slido' | 'tetro';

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
};

export const GAMES: readonly GameInfo[] = Object.values(CATALOG);
