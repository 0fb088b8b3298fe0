import type { Manifest } from '@/lib/engine/manifest';

export const TETRO: Manifest<'classic' | 'marathon'> = {
  id: 'tetro',
  name: 'Tetro',
  tagline: 'Falling blocks',
  accent: ['#6f3cba', '#c4a4ff'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      measure: 'time',
      load: async () => (await import('./classic')).tetroClassic,
    },
    {
      id: 'marathon',
      name: 'Marathon',
      measure: 'points',
      load: async () => (await import('./marathon')).tetroMarathon,
    },
  ],
  daily: { level: 'marathon' },
};
