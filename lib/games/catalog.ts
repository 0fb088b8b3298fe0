type GameId = 'blanko' | 'slido' | 'tetro' | 'crusho';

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
  daily: { level: string; size?: number };
}

export const CATALOG: Record<GameId, GameInfo> = {
  blanko: {
    id: 'blanko',
    name: 'Blanko',
    tagline: 'Missing letters',
    levels: [
      { id: 'classic', name: 'Classic', measure: 'time' },
      { id: 'phrasebook', name: 'Phrasebook', measure: 'time' },
    ],
    daily: { level: 'phrasebook' },
  },
  slido: {
    id: 'slido',
    name: 'Slido',
    tagline: 'Sliding picture',
    levels: [{ id: 'classic', name: 'Classic', measure: 'moves' }],
    daily: { level: 'classic', size: 4 },
  },
  tetro: {
    id: 'tetro',
    name: 'Tetro',
    tagline: 'Falling blocks',
    levels: [
      { id: 'classic', name: 'Classic', measure: 'time' },
      { id: 'marathon', name: 'Marathon', measure: 'points' },
    ],
    daily: { level: 'marathon' },
  },
  crusho: {
    id: 'crusho',
    name: 'Crusho',
    tagline: 'Match three',
    levels: [
      { id: 'endless', name: 'Endless', measure: 'points' },
      { id: 'challenge', name: 'Challenge', measure: 'moves' },
    ],
    daily: { level: 'challenge', size: 8 },
  },
};

export const GAMES: readonly GameInfo[] = Object.values(CATALOG);
