/** A fifth game, made as docs/architecture.md says: count up to a goal in steps of one or two. */
export const COUNTY = {
  id: 'county',
  name: 'County',
  tagline: 'Count up',
  accent: ['#333333', '#cccccc'],
  levels: [
    {
      id: 'plain',
      name: 'Plain',
      about: 'Land on the goal.',
      measure: 'moves',
      load: async () => (await import('./rules')).county,
    },
  ],
  daily: { level: 'plain' },
  today: 'plain',
};
