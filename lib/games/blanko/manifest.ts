import { defineGame, PUZZLES } from '@/lib/engine/game';

export const BLANKO = defineGame({
  id: 'blanko',
  name: 'Blanko',
  tagline: 'Missing letters',
  accent: ['#0b6e64', '#5fd3c4'],
  levels: [
    {
      id: 'classic',
      name: 'Classic',
      about: 'Three missing letters, in one of seven phrases.',
      gist: '3 letters',
      measure: 'time',
      alerts: { won: 'Correct!' },
    },
    {
      id: 'phrasebook',
      name: 'Phrasebook',
      about: 'Five missing letters, in one of 420 phrases.',
      gist: '420 phrases',
      measure: 'time',
      alerts: { won: 'Correct!' },
    },
    {
      id: 'gauntlet',
      name: 'Gauntlet',
      about: 'Five phrases on five lives, and every clue costs a point.',
      gist: '5 lives',
      measure: 'points',
      tiesGoByTime: true,
    },
    PUZZLES,
  ],
  daily: { level: 'phrasebook' },
  today: 'gauntlet',
  madeMeasure: 'points',
});
