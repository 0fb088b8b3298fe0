export type GameId = 'blanko' | 'slido' | 'tetro' | 'crusho';

/** What a level's score counts. More points are better; less time and fewer moves are. */
export type Measure = 'time' | 'moves' | 'points';

export interface LevelInfo {
  id: string;
  name: string;
  measure: Measure;
}

/** What the navigation, the dashboard and the stats know of a game, without loading its rules. */
export interface GameInfo {
  id: GameId;
  name: string;
  tagline: string;
  /** The first is the default. */
  levels: readonly LevelInfo[];
}

export const CATALOG: Record<GameId, GameInfo> = {
  blanko: {
    id: 'blanko',
    name: 'Blanko',
    tagline: 'Missing letters',
    levels: [{ id: 'classic', name: 'Classic', measure: 'time' }],
  },
  slido: {
    id: 'slido',
    name: 'Slido',
    tagline: 'Sliding picture',
    levels: [{ id: 'classic', name: 'Classic', measure: 'moves' }],
  },
  tetro: {
    id: 'tetro',
    name: 'Tetro',
    tagline: 'Falling blocks',
    levels: [{ id: 'classic', name: 'Classic', measure: 'time' }],
  },
  crusho: {
    id: 'crusho',
    name: 'Crusho',
    tagline: 'Match three',
    levels: [{ id: 'endless', name: 'Endless', measure: 'points' }],
  },
};

export const GAMES: readonly GameInfo[] = Object.values(CATALOG);
