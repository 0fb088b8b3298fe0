import type { Manifest } from '@/lib/engine/manifest';

export const CRUSHO: Manifest<'endless' | 'challenge' | 'trail'> = {
  id: 'crusho',
  name: 'Crusho',
  tagline: 'Match three',
  accent: ['#b81f5b', '#ff94bd'],
  levels: [
    {
      id: 'endless',
      name: 'Endless',
      about: 'Crush for as long as you like.',
      measure: 'points',
      winless: true,
      load: async () => (await import('./rules')).crushoEndless,
    },
    {
      id: 'challenge',
      name: 'Challenge',
      about: 'Reach a target score in 20 moves.',
      measure: 'moves',
      load: async () => (await import('./challenge')).crushoChallenge,
    },
    {
      id: 'trail',
      name: 'Trail',
      about: 'Sixty stages on a map, with rockets, bombs and rainbows.',
      measure: 'moves',
      load: async () => (await import('./trail/game')).crushoTrail,
    },
  ],
  daily: { level: 'challenge', size: 8 },
  today: 'trail',
};
