import { defineGame, PUZZLES, type Sizes } from '@/lib/engine/game';

export const SIZES: Sizes = { min: 3, max: 10, usual: 8 };

/** How many stages the trail has, for the pages that do not load them. */
export const STAGE_COUNT = 60;

export const CRUSHO = defineGame({
  id: 'crusho',
  name: 'Crusho',
  tagline: 'Match three',
  accent: ['#b81f5b', '#ff94bd'],
  levels: [
    {
      id: 'endless',
      name: 'Endless',
      about: 'Crush for as long as you like.',
      gist: 'No hurry',
      sizes: SIZES,
      measure: 'points',
      endless: true,
      alerts: {},
    },
    {
      id: 'challenge',
      name: 'Challenge',
      about: 'Reach a target score in 20 moves.',
      gist: 'A target',
      sizes: SIZES,
      measure: 'moves',
      dealsLike: 'endless',
      alerts: { won: 'Congrats!', lost: 'Failed' },
    },
    {
      id: 'trail',
      name: 'Trail',
      about: 'Sixty stages on a map, with rockets, bombs and rainbows.',
      gist: '60 stages',
      measure: 'moves',
    },
    PUZZLES,
  ],
  daily: { level: 'challenge', size: 8 },
  today: 'trail',
});
