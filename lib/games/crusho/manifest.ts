import type { Manifest } from '@/lib/engine/manifest';

export const CRUSHO: Manifest<'endless' | 'challenge'> = {
  id: 'crusho',
  name: 'Crusho',
  tagline: 'Match three',
  accent: ['#b81f5b', '#ff94bd'],
  levels: [
    {
      id: 'endless',
      name: 'Endless',
      measure: 'points',
      load: async () => (await import('./rules')).crushoEndless,
    },
    {
      id: 'challenge',
      name: 'Challenge',
      measure: 'moves',
      load: async () => (await import('./challenge')).crushoChallenge,
    },
  ],
  daily: { level: 'challenge', size: 8 },
};
