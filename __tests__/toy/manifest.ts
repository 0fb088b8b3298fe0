import { defineGame } from '@/lib/engine/game';

/** A fifth game, made as docs/architecture.md says: count up to a goal in steps of one or two. */
export const COUNTY = defineGame({
  id: 'county',
  name: 'County',
  tagline: 'Count up',
  accent: ['#333333', '#cccccc'],
  levels: [
    {
      id: 'plain',
      name: 'Plain',
      about: 'Land on the goal.',
      gist: 'Ones and twos',
      measure: 'moves',
      alerts: { won: 'There!' },
    },
  ],
  daily: { level: 'plain' },
  today: 'plain',
});
