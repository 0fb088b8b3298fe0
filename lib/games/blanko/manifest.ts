import type { Manifest } from '@/lib/engine/manifest';

export const BLANKO: Manifest<'classic' | 'phrasebook' | 'gauntlet'> = {
  id: 'blanko',
  name: 'Blanko',
  tagline: 'Missing letters',
  accent: ['#0b6e64', '#5fd3c4'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      about: 'Three missing letters, in one of seven phrases.',
      measure: 'time',
      load: async () => (await import('./classic')).blankoClassic,
    },
    {
      id: 'phrasebook',
      name: 'Phrasebook',
      about: 'Five missing letters, in one of 420 phrases.',
      measure: 'time',
      load: async () => (await import('./phrasebook')).blankoPhrasebook,
    },
    {
      id: 'gauntlet',
      name: 'Gauntlet',
      about: 'Five phrases on five lives, and every clue costs a point.',
      measure: 'points',
      load: async () => (await import('./gauntletRules')).blankoGauntlet,
    },
  ],
  daily: { level: 'phrasebook' },
  today: 'gauntlet',
};
